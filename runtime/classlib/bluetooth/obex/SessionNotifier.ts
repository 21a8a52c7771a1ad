/** The server's side of OBEX. Each connection has a thread, which passes its requests to the suite's handler. */
import { after, continuation, type Flow, recover } from '../../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { invoke, isInstance, newObject } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { pause } from '../../../jvm/threads/frames.ts';
import { reportingFailure, THREAD_NAME } from '../air.ts';
import { type Channel, disconnect } from '../channels.ts';
import { numberOf, sizeOf } from '../hex.ts';
import { accept, type Notifier } from '../services.ts';
import { userOf } from './Authenticator.ts';
import { createHeaderSet, type HeaderSet, receivedHeaderSet } from './HeaderSet.ts';
import { newOperation } from './Operation.ts';
import { FINAL, HEADER, OPCODE, PATH_FLAG } from './packets.ts';
import { RESPONSE } from './ResponseCodes.ts';
import { HANDLER, type RequestHandler } from './ServerRequestHandler.ts';
import { type Arrival, CONNECT_PREAMBLE, receivePacket, SESSION, type Session } from './session.ts';
import { newTransfer, pursue, sendNext, type Transfer, takeIn, takeTurn } from './transfer.ts';

export const OBEX_NOTIFIER = 'jamjar/ObexNotifier';
const FIRST_FAILURE = RESPONSE.OBEX_HTTP_MULT_CHOICE;
/** The most body that may wait for the handler. Another handset could otherwise fill the host's memory. */
const MAX_WAITING_BYTES = 64 * 1024;

interface Request {
  readonly transfer: Transfer;
  readonly pathFlags: number;
  readonly reply: HeaderSet;
  code: number;
}

const handlerOf = ({ session }: Transfer): RequestHandler => session.requestHandler as RequestHandler;

const run = continuation('ObexServer.run', (session: Session) =>
  recover(after(pause(), serve, session), stop, session),
);

const stop = continuation('ObexServer.stop', ({ channel }: Session, thrown: JavaObject): undefined => {
  disconnect(channel, 'lost');
  if (!isInstance(thrown, 'IOException')) throw thrown;
});

const serve = continuation('ObexServer.serve', (session: Session): Flow<undefined> => {
  const served = after(receivePacket.run({ session, isGreeting: false }, undefined), begin, session);
  // The pause keeps a run of requests that need no call to the suite from growing the host's stack.
  return after(after(served, rest, null), serve, session);
});

const rest = continuation('ObexServer.rest', pause);

const begin = continuation('ObexServer.begin', (session: Session, { packet, isImpostor }: Arrival): Flow<unknown> => {
  const opcode = packet.code & ~FINAL;
  const transfer = newTransfer(session, opcode, new Map(), opcode === OPCODE.connect ? CONNECT_PREAMBLE : '');
  takeIn(transfer, packet);
  const request = {
    transfer,
    pathFlags: numberOf(packet.preamble.slice(0, 2)) || 0,
    reply: createHeaderSet(),
    code: 0,
  };
  if (!isImpostor) return dispatch.run(request, undefined);
  const user = userOf(packet.obexHeaders.get(HEADER.response) as string);
  const call = invoke(HANDLER, handlerOf(transfer), 'void onAuthenticationFailure(byte[]?)', user);
  return after(after(reportingFailure(call), answerWith, RESPONSE.OBEX_HTTP_UNAUTHORIZED), respond, request);
});

/** The handler is called once the request is complete, or once a PUT turns out to have a body. */
const dispatch = continuation('ObexServer.dispatch', (request: Request): Flow<unknown> => {
  const { transfer } = request;
  const { opcode, receivedHeaders, isRequestComplete, responseCode } = transfer;
  if (responseCode !== null) return;
  const isPut = opcode === OPCODE.put && (receivedHeaders.has(HEADER.body) || receivedHeaders.has(HEADER.endOfBody));
  if (sizeOf(transfer.unread) > MAX_WAITING_BYTES) return respond.run(request, RESPONSE.OBEX_HTTP_ENTITY_TOO_LARGE);
  if (!isPut && !isRequestComplete) return after(takeTurn(transfer), dispatch, request);
  const call = isPut
    ? invoke(HANDLER, handlerOf(transfer), 'int onPut(Operation?)', newOperation(transfer))
    : callFor(request);
  return after(reportingFailure(call), respond, request);
});

function callFor({ transfer, pathFlags, reply }: Request): Flow<number> {
  const handler = handlerOf(transfer);
  const sets = [receivedHeaderSet(transfer.receivedHeaders), reply] as const;
  switch (transfer.opcode) {
    case OPCODE.connect:
      return invoke(HANDLER, handler, 'int onConnect(HeaderSet?, HeaderSet?)', ...sets);
    case OPCODE.disconnect:
      return after(
        invoke(HANDLER, handler, 'void onDisconnect(HeaderSet?, HeaderSet?)', ...sets),
        answerWith,
        RESPONSE.OBEX_HTTP_OK,
      );
    case OPCODE.put:
      return invoke(HANDLER, handler, 'int onDelete(HeaderSet?, HeaderSet?)', ...sets);
    case OPCODE.get:
      return invoke(HANDLER, handler, 'int onGet(Operation?)', newOperation(transfer));
    case OPCODE.setPath: {
      const flags = [(pathFlags & PATH_FLAG.backUp) !== 0, (pathFlags & PATH_FLAG.mustExist) === 0] as const;
      return invoke(HANDLER, handler, 'int onSetPath(HeaderSet?, HeaderSet?, boolean, boolean)', ...sets, ...flags);
    }
    default:
      return transfer.opcode === OPCODE.abort ? RESPONSE.OBEX_HTTP_OK : RESPONSE.OBEX_HTTP_NOT_IMPLEMENTED;
  }
}

const answerWith = continuation('ObexServer.answerWith', (code: number) => code);

/** A success waits for the rest of the request, and a failure cuts it short. */
const respond = continuation('ObexServer.respond', (request: Request, code: number | undefined): Flow<unknown> => {
  const { transfer, reply } = request;
  request.code = Object.values(RESPONSE).find((known) => known === code) ?? RESPONSE.OBEX_HTTP_INTERNAL_ERROR;
  transfer.session.connectionId = handlerOf(transfer).connectionId;
  transfer.unsentHeaders = new Map([...transfer.unsentHeaders, ...reply.obexHeaders]);
  const received = request.code < FIRST_FAILURE ? pursue.run({ transfer, aim: 'request' }, undefined) : undefined;
  return after(after(received, pursue, { transfer, aim: 'write' }), conclude, request);
});

const conclude = continuation('ObexServer.conclude', ({ transfer, code }: Request): Flow<void> => {
  if (transfer.responseCode !== null) return;
  transfer.responseCode = code;
  return sendNext(transfer, code);
});

type Roles = Pick<Session, 'requestHandler' | 'authenticator'>;

const accepted = continuation('ObexServer.accepted', (roles: Roles, channel: Channel) => {
  const session = newObject<Session>(SESSION, { ...roles, channel });
  currentMachine().scheduler.spawn(THREAD_NAME, null, run, session);
  return session;
});

function acceptAndOpen(
  self: Notifier,
  requestHandler: JavaObject,
  authenticator: JavaObject | null = null,
): Flow<JavaObject> {
  return after(accept(self), accepted, { requestHandler, authenticator });
}

export const sessionNotifierClasses = [
  javaInterface('javax/obex/SessionNotifier', { implements: ['Connection'] }).abstract(
    'Connection? acceptAndOpen(ServerRequestHandler? handler) throws IOException',
    'Connection? acceptAndOpen(ServerRequestHandler? handler, Authenticator? auth) throws IOException',
  ),
  javaClass<Notifier>(OBEX_NOTIFIER, { extends: 'BluetoothNotifier', implements: ['SessionNotifier'] }).methods({
    'Connection acceptAndOpen(ServerRequestHandler handler)': acceptAndOpen,
    'Connection acceptAndOpen(ServerRequestHandler handler, Authenticator? auth)': acceptAndOpen,
  }),
];
