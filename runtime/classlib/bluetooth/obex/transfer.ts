/**
 * One OBEX operation, as either end sees it. The two ends take turns: each sends a packet with whatever headers and
 * body it has ready, and waits for the other's. Turns are taken only when a suite's call needs them.
 */
import { after, always, continuation, type Flow } from '../../../api/core/flow.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { pause } from '../../../jvm/threads/frames.ts';
import { ioException } from '../../midp/io/connection-streams.ts';
import { wait, wakeAll } from '../air.ts';
import { disconnect, sendPacket } from '../channels.ts';
import { hexOfNumber, numberOf, sizeOf } from '../hex.ts';
import { ID } from './HeaderSet.ts';
import {
  CONTINUE,
  encodePacket,
  FINAL,
  HEAD_BYTES,
  HEADER,
  type ObexHeaders,
  type ObexPacket,
  OPCODE,
} from './packets.ts';
import { RESPONSE } from './ResponseCodes.ts';
import { type Arrival, receivePacket, type Session } from './session.ts';

export interface Transfer {
  readonly session: Session;
  opcode: number;
  /** What this end's packets have before their headers. */
  preamble: string;
  unsentHeaders: ObexHeaders;
  unsent: string;
  /** Whether this end sends a body, even an empty one. A PUT without one deletes. */
  sendsBody: boolean;
  readonly receivedHeaders: ObexHeaders;
  unread: string;
  /** Whether the client has said all that it has to. */
  isRequestComplete: boolean;
  /** The server's last word. Once it is set, no more turns are taken. */
  responseCode: number | null;
  turns: number;
  /** What the first packet held, so that a client can send it again when it is challenged. */
  opening: { obexHeaders: ObexHeaders; unsent: string; sendsBody: boolean } | null;
}

/** What turns are taken for: to read `count` bytes, to make room for writing, for the whole request, or to the end. */
export interface Goal {
  readonly transfer: Transfer;
  readonly aim: 'read' | 'write' | 'request' | 'finish';
  readonly count?: number;
}

export function newTransfer(session: Session, opcode: number, unsentHeaders: ObexHeaders, preamble = ''): Transfer {
  const outgoing = { preamble, unsentHeaders, unsent: '', sendsBody: false };
  const progress = { isRequestComplete: false, responseCode: null, turns: 0, opening: null };
  return { session, opcode, ...outgoing, receivedHeaders: new Map(), unread: '', ...progress };
}

/** Whether one packet can hold the rest of the body, with the headers. */
function fitsInPacket(transfer: Transfer): boolean {
  return sizeOf(transfer.unsent) <= roomBeside(transfer, headersToSend(transfer));
}

function isReached({ transfer, aim, count = 0 }: Goal): boolean {
  if (transfer.responseCode !== null) return true;
  const { isServer } = transfer.session.channel;
  switch (aim) {
    case 'read':
      return sizeOf(transfer.unread) >= count || (isServer && transfer.isRequestComplete);
    case 'write':
      return transfer.unsent === '' || fitsInPacket(transfer);
    case 'request':
      return isServer ? transfer.isRequestComplete : transfer.turns > 0 && transfer.unsent === '';
    default:
      return false;
  }
}

export const pursue = continuation('Obex.pursue', (goal: Goal): Flow<void> => {
  const { transfer } = goal;
  const { session } = transfer;
  if (isReached(goal)) return;
  if (session.isExchanging) return after(wait(), pursue, goal);
  // A server that only waits for the end of a request has no use for the body.
  if (session.channel.isServer && goal.aim === 'request') transfer.unread = '';
  return after(takeTurn(transfer), pursue, goal);
});

export function takeTurn(transfer: Transfer): Flow<void> {
  const { session } = transfer;
  session.isExchanging = true;
  // After the pause, `endTurn` runs whatever is thrown.
  const sent = after(pause(), sendTurn, transfer);
  return always(after(after(sent, awaitReply, transfer), absorb, transfer), endTurn, session);
}

const sendTurn = continuation('Obex.sendTurn', (transfer: Transfer) =>
  sendNext(transfer, transfer.session.channel.isServer ? CONTINUE : null),
);

const awaitReply = continuation('Obex.awaitReply', ({ session, opcode }: Transfer) =>
  receivePacket.run({ session, isGreeting: opcode === OPCODE.connect }, undefined),
);

const endTurn = continuation('Obex.endTurn', (session: Session) => {
  session.isExchanging = false;
  wakeAll();
});

function headersToSend({ session, unsentHeaders, opcode, turns }: Transfer): ObexHeaders {
  const { connectionId, credentials, channel } = session;
  const isOpening = !channel.isServer && opcode === OPCODE.connect;
  const hasId = connectionId >= 0 && turns === 0 && !isOpening && !unsentHeaders.has(ID.TARGET);
  const headers: ObexHeaders = new Map(hasId ? [[HEADER.connectionId, hexOfNumber(connectionId, 4)]] : []);
  if (credentials !== null) headers.set(HEADER.response, credentials);
  return new Map([...headers, ...unsentHeaders]);
}

function roomBeside({ session, preamble }: Transfer, obexHeaders: ObexHeaders): number {
  return session.maxSize - sizeOf(encodePacket({ code: 0, preamble, obexHeaders })) - HEAD_BYTES;
}

export function checkHeadersFit(transfer: Transfer): void {
  if (roomBeside(transfer, headersToSend(transfer)) < 0) throw ioException('The headers do not fit in a packet');
}

/** @param responseCode `null` for a client's request. */
export function sendNext(transfer: Transfer, responseCode: number | null): Flow<void> {
  const { session, preamble, unsentHeaders, unsent, sendsBody } = transfer;
  checkHeadersFit(transfer);
  const obexHeaders = headersToSend(transfer);
  const body = unsent.slice(0, 2 * roomBeside(transfer, obexHeaders));
  const isLast = responseCode === null ? transfer.isRequestComplete && body === unsent : responseCode !== CONTINUE;
  if (sendsBody && (isLast || body !== '')) obexHeaders.set(isLast ? HEADER.endOfBody : HEADER.body, body);
  transfer.opening = transfer.turns++ === 0 ? { obexHeaders: unsentHeaders, unsent: body, sendsBody } : null;
  Object.assign(transfer, {
    unsentHeaders: new Map(),
    unsent: unsent.slice(body.length),
    sendsBody: sendsBody && !isLast,
  });
  Object.assign(session, { credentials: null, challenge: obexHeaders.get(HEADER.challenge) ?? session.challenge });
  const code = responseCode ?? transfer.opcode | (isLast ? FINAL : 0);
  return sendPacket.run({ channel: session.channel, data: encodePacket({ code, preamble, obexHeaders }) }, undefined);
}

const absorb = continuation('Obex.absorb', (transfer: Transfer, { packet, isImpostor }: Arrival): Flow<void> => {
  const { session, opening } = transfer;
  const { code, obexHeaders } = packet;
  if (session.channel.isServer) {
    const isAborted = (code & ~FINAL) !== transfer.opcode;
    if (!isAborted && !isImpostor) return takeIn(transfer, packet);
    const refusal = isImpostor ? RESPONSE.OBEX_HTTP_UNAUTHORIZED : RESPONSE.OBEX_HTTP_BAD_REQUEST;
    transfer.responseCode = code === (FINAL | OPCODE.abort) ? RESPONSE.OBEX_HTTP_OK : refusal;
    return sendNext(newTransfer(session, transfer.opcode, new Map()), transfer.responseCode);
  }
  if (
    code === RESPONSE.OBEX_HTTP_UNAUTHORIZED &&
    session.credentials !== null &&
    opening &&
    !opening.obexHeaders.has(HEADER.response)
  ) {
    const unsentHeaders = new Map([...opening.obexHeaders, [HEADER.response, session.credentials]]);
    Object.assign(transfer, {
      unsentHeaders,
      unsent: opening.unsent + transfer.unsent,
      sendsBody: opening.sendsBody,
      turns: 0,
    });
    return;
  }
  if (code !== CONTINUE || isImpostor) transfer.responseCode = isImpostor ? RESPONSE.OBEX_HTTP_UNAUTHORIZED : code;
  if (isImpostor) throw ioException('The server failed authentication');
  const connectionId = obexHeaders.get(HEADER.connectionId);
  if (connectionId) session.connectionId = numberOf(connectionId);
  takeIn(transfer, packet);
});

/** Adds a packet's headers and body to what has been received. */
export function takeIn(transfer: Transfer, { code, obexHeaders }: ObexPacket): void {
  const { channel } = transfer.session;
  for (const [id, value] of obexHeaders) {
    if (id === HEADER.body || id === HEADER.endOfBody) transfer.unread += value;
    transfer.receivedHeaders.set(id, value);
  }
  if (channel.isServer && code & FINAL) transfer.isRequestComplete = true;
  if (sizeOf(transfer.unread) <= currentMachine().system.heap.budget) return;
  disconnect(channel, 'lost');
  throw ioException('The object is too large to hold unread');
}
