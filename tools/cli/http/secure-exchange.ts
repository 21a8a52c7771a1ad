/** A suite's request on Node, whose built-in `fetch` hides the TLS connection that suites ask about. */
import { TLSSocket } from 'node:tls';
import { Agent, buildConnector, fetch } from 'undici';
import type { HttpAnswer, HttpFailure, HttpRequest, Security } from '../../../runtime/index.ts';
import { exchange, type Fetch } from '../../web/http.ts';
import { outcomeOf } from './handshake.ts';

const DOWNGRADE: HttpFailure = { failure: 'The server redirected a secure request to plain HTTP' };
const UNREADABLE: HttpFailure = { failure: "The server's certificate cannot be read" };

/** Never rejects. */
export async function secureExchange(request: HttpRequest, cancelled: AbortSignal): Promise<HttpAnswer> {
  /** Of the last connection. Each redirect makes a new one. */
  let outcome: Security | HttpFailure | undefined;
  // Node still checks the certificate, but leaves the refusal to us, so that the suite can be given the certificate.
  // It would not check the name in a resumed session.
  const open = buildConnector({ rejectUnauthorized: false, maxCachedSessions: 0 });
  const connect: buildConnector.connector = (target, done) => {
    if (outcome && target.protocol !== 'https:') {
      outcome = DOWNGRADE;
      return done(new Error(outcome.failure), null);
    }
    open(target, (error, socket) => {
      if (error) return done(error, null);
      if (socket instanceof TLSSocket) outcome = judge(socket);
      if (!outcome || !('failure' in outcome)) return done(null, socket);
      socket.destroy();
      done(new Error(outcome.failure), null);
    });
  };
  const dispatcher = new Agent({ connect, pipelining: 0 });
  const send = (address: string, options: object) => fetch(address, { ...options, dispatcher });
  const answer = await exchange(send as unknown as Fetch, request, cancelled);
  await dispatcher.destroy();
  if (outcome && 'failure' in outcome) return outcome;
  return outcome && !('failure' in answer) ? { ...answer, security: outcome } : answer;
}

function judge(socket: TLSSocket): Security | HttpFailure {
  try {
    return outcomeOf(socket);
  } catch {
    return UNREADABLE;
  }
}
