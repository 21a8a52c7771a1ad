/** The states of an HTTP connection: set up, sent, answered, closed. */

import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { type HttpResponse, NETWORK_LIMITS } from '../../../kernel/network.ts';
import { certificateException } from '../pki/CertificateException.ts';
import {
  checkOpen,
  inputStreamClass,
  ioException,
  outputStreamClass,
  type StreamOwner,
  waitToPoll,
} from './connection-streams.ts';

export interface Http extends StreamOwner {
  address: string;
  method: string;
  /** By name in lower case. */
  headers: Map<string, [name: string, value: string]>;
  /** What has been written, with room to spare. It is `null` until an output stream is opened. */
  body: Int8Array | null;
  bodyLength: number;
  hasBeenRead: boolean;
  /** The network's number for the request, or 0 until it is sent. */
  exchange: number;
}

/** Sends the request, unless it has been sent. Returns `null` while the response has not arrived. */
function responseOf(self: Http): HttpResponse | null {
  const { network } = currentMachine().system;
  const { address, method, headers, body, bodyLength } = self;
  // A GET cannot carry a body, and games write one without asking for a POST.
  if (bodyLength > 0 && method === 'GET') self.method = 'POST';
  self.exchange ||= network.send({
    method: self.method,
    address,
    headers: [...headers.values()],
    body: new Uint8Array(body?.subarray(0, bodyLength) ?? []),
  });
  const answer = network.answerTo(self.exchange);
  if (!answer || !('failure' in answer)) return answer;
  throw answer.refusal ? certificateException(answer.failure, answer.refusal) : ioException(answer.failure);
}

/** The response stays out of the thread's frames, where it would count against the heap and go into snapshots. */
function wait(self: Http): Flow<void> {
  return responseOf(self) ? undefined : after(waitToPoll(), continueWaiting, self);
}

const continueWaiting = continuation('Http.wait', wait);

/** Makes the body of a method that needs the response. The calling thread waits for it while other threads run. */
export function blocking<Args extends unknown[], Result>(
  name: string,
  read: (response: HttpResponse, self: Http, ...args: Args) => Result,
): (self: Http, ...args: Args) => Flow<Result> {
  const answer = continuation(`Http.${name}`, ({ self, args }: { self: Http; args: Args }, _: unknown) =>
    read(responseOf(self) as HttpResponse, self, ...args),
  );
  return (self, ...args) => {
    checkOpen(self);
    return after(wait(self), answer, { self, args });
  };
}

/** A connection lasts until it and both of its streams are closed. */
export function releaseIfDone(self: Http): void {
  if (!self.isOpen && !self.input && !self.output) currentMachine().system.network.close(self.exchange);
}

function append(self: Http, position: number, bytes: Int8Array): void {
  if (self.exchange) throw ioException('The request has already been sent');
  const length = position + bytes.length;
  if (length > NETWORK_LIMITS.requestBytes) throw ioException('The request is too large');
  let body = self.body as Int8Array;
  if (length > body.length) {
    const larger = newArray('byte', Math.max(length, 2 * body.length));
    larger.set(body);
    self.body = body = larger;
  }
  body.set(bytes, position);
  spendOnElements(bytes.length);
  self.bodyLength = length;
}

const released = continuation('Http.release', releaseIfDone);

export const httpStreamClasses = [
  inputStreamClass<Http>('HttpInputStream', (self) => (responseOf(self) as HttpResponse).body, releaseIfDone),
  // Closing sends the request. It also waits, so that a score is not lost when the game closes the connection next.
  outputStreamClass<Http>('HttpOutputStream', append, (self) =>
    self.exchange ? releaseIfDone(self) : after(wait(self), released, self),
  ),
];
