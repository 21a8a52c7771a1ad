/** One end of an OBEX connection, which sends and receives whole packets, and handles their authentication. */
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { MAX_PACKET_BYTES } from '../../../kernel/radio.ts';
import { ioException } from '../../midp/io/connection-streams.ts';
import { wait } from '../air.ts';
import { type Connected, checkConnected, disconnect, take } from '../channels.ts';
import { hexOfNumber, numberOf, sizeOf, unlessMalformed } from '../hex.ts';
import { answerChallenge, verify } from './Authenticator.ts';
import { decodePacket, FINAL, HEAD_BYTES, HEADER, type ObexPacket, OPCODE } from './packets.ts';

export const SESSION = 'jamjar/ObexSession';
/** Version 1.0, no flags, and the largest packet. */
export const CONNECT_PREAMBLE = `1000${hexOfNumber(MAX_PACKET_BYTES, 2)}`;
const MIN_PACKET_BYTES = 255;

export interface Session extends Connected {
  authenticator: JavaObject | null;
  /** A server's `ServerRequestHandler`. */
  requestHandler: JavaObject | null;
  /** -1 for none. A server's is its handler's. */
  connectionId: number;
  /** The largest packet that the other end takes. */
  maxSize: number;
  /** The start of the next packet. */
  partial: string;
  /** The last challenge that this end sent, and its answer to the other end's, until that is sent. */
  challenge: string;
  credentials: string | null;
  /** Whether a thread is between sending a packet and receiving the next. */
  isExchanging: boolean;
}

export interface Arrival {
  readonly packet: ObexPacket;
  /** Whether it has a wrong answer to this end's challenge. */
  isImpostor: boolean;
}

interface Reception {
  readonly session: Session;
  /** Whether it is the response to CONNECT. */
  readonly isGreeting: boolean;
}

const REQUEST_PREAMBLES = new Map([
  [FINAL | OPCODE.connect, sizeOf(CONNECT_PREAMBLE)],
  [FINAL | OPCODE.setPath, 2],
]);

export const receivePacket = continuation('Obex.receivePacket', (reception: Reception): Flow<Arrival> => {
  const { session, isGreeting } = reception;
  const { channel } = session;
  const size = (): number =>
    sizeOf(session.partial) < HEAD_BYTES ? HEAD_BYTES : numberOf(session.partial.slice(2, 6));
  while (sizeOf(session.partial) < size()) {
    if (channel.inbox.length === 0) {
      checkConnected(channel);
      return after(wait(), receivePacket, reception);
    }
    session.partial += take(channel, size() - sizeOf(session.partial));
  }
  const preambleSizeOf = (code: number): number =>
    channel.isServer ? (REQUEST_PREAMBLES.get(code) ?? 0) : isGreeting ? sizeOf(CONNECT_PREAMBLE) : 0;
  const packet = size() < HEAD_BYTES ? null : unlessMalformed(() => decodePacket(session.partial, preambleSizeOf));
  session.partial = '';
  if (!packet) {
    disconnect(channel, 'lost');
    throw ioException('The other device sent a malformed OBEX packet');
  }
  if (packet.preamble.length === CONNECT_PREAMBLE.length) {
    session.maxSize = Math.max(MIN_PACKET_BYTES, Math.min(MAX_PACKET_BYTES, numberOf(packet.preamble.slice(4))));
  }
  const response = packet.obexHeaders.get(HEADER.response);
  const isGenuine = response === undefined || verify(session.authenticator, session.challenge, response);
  return after(isGenuine, meetChallenge, { session, packet });
});

const meetChallenge = continuation(
  'Obex.meetChallenge',
  ({ session, packet }: { session: Session; packet: ObexPacket }, isGenuine: boolean): Flow<Arrival> => {
    const arrival = { packet, isImpostor: !isGenuine };
    const challenge = packet.obexHeaders.get(HEADER.challenge);
    if (challenge === undefined || !session.authenticator || !isGenuine) return arrival;
    return after(answerChallenge(session.authenticator, challenge), keepCredentials, { session, arrival });
  },
);

const keepCredentials = continuation(
  'Obex.keepCredentials',
  ({ session, arrival }: { session: Session; arrival: Arrival }, credentials: string | null) => {
    session.credentials = credentials;
    return arrival;
  },
);

/** A server's end is of this class itself. */
export const sessionClass = javaClass<Session>(SESSION, { extends: 'BluetoothConnection' }).state({
  authenticator: null,
  requestHandler: null,
  connectionId: -1,
  maxSize: MIN_PACKET_BYTES,
  partial: '',
  challenge: '',
  credentials: null,
  isExchanging: false,
});
