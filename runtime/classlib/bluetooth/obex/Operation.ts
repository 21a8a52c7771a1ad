import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import {
  checkOpen,
  dataInput,
  dataOutput,
  ioException,
  openStream,
  STREAM_OWNER_STATE,
  type StreamOwner,
} from '../../midp/io/connection-streams.ts';
import { numberOf, sizeOf } from '../hex.ts';
import { blockingStreamClasses } from '../streams.ts';
import { headersIn, ID, receivedHeaderSet, typeOf } from './HeaderSet.ts';
import { OPCODE } from './packets.ts';
import { type Goal, pursue, type Transfer } from './transfer.ts';

const NAME = 'jamjar/ObexOperation';

interface Operation extends StreamOwner {
  transfer: Transfer;
}

export const newOperation = (transfer: Transfer): JavaObject => newObject<Operation>(NAME, { transfer });

const isServer = ({ transfer }: Operation): boolean => transfer.session.channel.isServer;
const reach = ({ transfer }: Operation, aim: Goal['aim'], count = 0) => pursue.run({ transfer, aim, count }, undefined);

function checkRunning({ transfer }: Operation): void {
  if (transfer.responseCode !== null) throw ioException('The operation has ended');
}

function checkClient(self: Operation): void {
  checkOpen(self);
  if (isServer(self)) throw ioException('Only a client can do that');
}

/** A client's GET has no headers to show until its request has been answered. */
function awaitHeaders(self: Operation): Flow<void> {
  if (isServer(self) || self.transfer.opcode !== OPCODE.get || self.output || !self.isOpen) return;
  self.transfer.isRequestComplete = true;
  return reach(self, 'request');
}

function finish(self: Operation): Flow<void> {
  self.output = null;
  self.transfer.isRequestComplete = true;
  return reach(self, 'finish');
}

function abort(self: Operation): Flow<void> {
  Object.assign(self, { isOpen: false, input: null });
  Object.assign(self.transfer, { opcode: OPCODE.abort, unsentHeaders: new Map(), unsent: '', sendsBody: false });
  return finish(self);
}

/** Closing a client's operation ends it even if a stream is open, so that the next can begin. */
function close(self: Operation): Flow<void> {
  const { transfer } = self;
  const isSettled = !self.isOpen || isServer(self) || transfer.responseCode !== null;
  self.isOpen = false;
  if (isSettled || transfer.session.channel.condition !== 'open') return;
  return transfer.opcode === OPCODE.put ? finish(self) : abort(self);
}

function openInput(self: Operation): JavaObject {
  checkOpen(self);
  if (!isServer(self) && self.transfer.opcode === OPCODE.get) self.output = null;
  return openStream(self, 'input', 'jamjar/ObexInput');
}

function openOutput(self: Operation): JavaObject {
  checkOpen(self);
  checkRunning(self);
  if (!isServer(self) && self.transfer.isRequestComplete) throw ioException('The request is complete');
  self.transfer.sendsBody = true;
  return openStream(self, 'output', 'jamjar/ObexOutput');
}

/** As the examples of JSR-82 expect, one `read` fills the buffer. */
function read(self: Operation, count: number): Flow<string> {
  if (!isServer(self) && !self.output) self.transfer.isRequestComplete = true;
  return after(reach(self, 'read', count), takeBody, { self, count });
}

const takeBody = continuation('Operation.takeBody', ({ self, count }: { self: Operation; count: number }) => {
  const { transfer } = self;
  if (isServer(self)) checkRunning(self);
  const data = transfer.unread.slice(0, 2 * count);
  transfer.unread = transfer.unread.slice(data.length);
  return data;
});

function write(self: Operation, data: string): Flow<void> {
  checkRunning(self);
  self.transfer.unsent += data;
  return reach(self, 'write');
}

const headerSetOf = continuation('Operation.headerSetOf', (self: Operation) =>
  receivedHeaderSet(self.transfer.receivedHeaders, isServer(self) ? null : self.transfer.responseCode),
);
const lengthOf = continuation('Operation.lengthOf', ({ transfer }: Operation) => {
  const hex = transfer.receivedHeaders.get(ID.LENGTH);
  return BigInt(hex === undefined ? -1 : numberOf(hex));
});
const contentTypeOf = continuation('Operation.contentTypeOf', ({ transfer }: Operation) => {
  const hex = transfer.receivedHeaders.get(ID.TYPE);
  return hex === undefined ? null : typeOf(hex);
});
const codeOf = continuation('Operation.codeOf', ({ transfer }: Operation) => transfer.responseCode as number);

export const operationClasses = [
  javaInterface('javax/obex/Operation', { implements: ['ContentConnection'] }).abstract(
    'void abort() throws IOException',
    'HeaderSet? getReceivedHeaders() throws IOException',
    'void sendHeaders(HeaderSet? headers) throws IOException',
    'int getResponseCode() throws IOException',
  ),
  javaClass<Operation>(NAME, { implements: ['Operation'] })
    .state({ ...STREAM_OWNER_STATE, transfer: null })
    .methods({
      'void abort()': (self) => {
        checkClient(self);
        checkRunning(self);
        return abort(self);
      },
      'HeaderSet getReceivedHeaders()': (self) => {
        checkOpen(self);
        return after(awaitHeaders(self), headerSetOf, self);
      },
      'void sendHeaders(HeaderSet headers)': (self, headers) => {
        checkOpen(self);
        checkRunning(self);
        self.transfer.unsentHeaders = new Map([...self.transfer.unsentHeaders, ...headersIn(headers)]);
      },
      'int getResponseCode()': (self) => {
        checkClient(self);
        return after(finish(self), codeOf, self);
      },
      'String? getEncoding()': () => null,
      'long getLength()': (self) => after(awaitHeaders(self), lengthOf, self),
      'String? getType()': (self) => after(awaitHeaders(self), contentTypeOf, self),
      'InputStream openInputStream()': openInput,
      'DataInputStream openDataInputStream()': (self) => dataInput(openInput(self)),
      'OutputStream openOutputStream()': openOutput,
      'DataOutputStream openDataOutputStream()': (self) => dataOutput(openOutput(self)),
      'void close()': close,
    }),
  ...blockingStreamClasses<Operation>('Obex', {
    read,
    available: ({ transfer }) => sizeOf(transfer.unread),
    write,
    flush: () => {},
    inputClosed: () => {},
    outputClosed: (self) => (!isServer(self) && self.transfer.opcode === OPCODE.put ? finish(self) : undefined),
  }),
];
