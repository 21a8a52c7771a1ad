import type { Caller, Consent, HttpAnswer, HttpCall, HttpRequest, Network } from '../kernel/network.ts';
import type { Services } from './services.ts';

/**
 * The shortest time that a request takes on the handset's clock. If a host waits for the network at shorter intervals
 * than this, the run is the same however fast the server is.
 */
const LATENCY_MS = 200;
/** Games leave connections open, so opening one more than this closes the oldest. */
const MAX_EXCHANGES = 16;
const CLOSED: HttpAnswer = { failure: 'The connection is closed' };

interface Exchange {
  readonly request: HttpRequest;
  readonly sentAt: number;
  readonly call: HttpCall;
  answer: HttpAnswer | null;
  isTraced: boolean;
}

/** One suite's HTTP requests. The suite identifies each by a number, and polls for its response. */
export class NetworkSystem {
  state = { lastExchange: 0 };
  /** These are not part of the snapshot, so a restored suite finds its connections closed. */
  private readonly exchanges = new Map<number, Exchange>();

  constructor(
    private readonly services: Services,
    private readonly network: Network,
    private readonly suite: Caller,
  ) {}

  get consent(): Consent {
    return this.network.consentFor(this.suite.id);
  }

  /** Passes a web page to the host, which asks the user. Returns false if it cannot be opened. */
  offerLink(address: string): boolean {
    const isOffered = this.network.offersLinks && /^https?:\/\//i.test(address);
    this.services.trace.record({ kind: isOffered ? 'link' : 'denied', address });
    return isOffered;
  }

  /** Returns the number of the exchange, which is above zero. */
  send(request: HttpRequest): number {
    if (this.exchanges.size >= MAX_EXCHANGES) this.close([...this.exchanges.keys()][0]);
    const call = this.network.send(request, this.suite);
    const exchange: Exchange = { request, sentAt: this.services.clock.now, call, answer: null, isTraced: false };
    void call.answer.then((answer) => {
      exchange.answer = answer;
    });
    this.exchanges.set(++this.state.lastExchange, exchange);
    return this.state.lastExchange;
  }

  /** `null` until the answer has come. */
  answerTo(number: number): HttpAnswer | null {
    const exchange = this.exchanges.get(number);
    if (!exchange) return CLOSED;
    if (!exchange.answer || this.services.clock.now < exchange.sentAt + LATENCY_MS) return null;
    this.trace(exchange, exchange.answer);
    return exchange.answer;
  }

  close(number: number): void {
    const exchange = this.exchanges.get(number);
    if (!exchange) return;
    this.trace(exchange, exchange.answer ?? CLOSED);
    exchange.call.cancel();
    this.exchanges.delete(number);
  }

  closeAll(): void {
    for (const number of this.exchanges.keys()) this.close(number);
  }

  /** Resolves once the host has answered every request so far. */
  async settled(): Promise<void> {
    for (const { call } of this.exchanges.values()) await call.answer;
  }

  private trace(exchange: Exchange, answer: HttpAnswer): void {
    if (exchange.isTraced) return;
    exchange.isTraced = true;
    const { method, address, headers, body } = exchange.request;
    this.services.trace.record({
      kind: 'request',
      method,
      address,
      sent: { headers, bytes: body.length },
      answer:
        'failure' in answer
          ? { failure: answer.failure }
          : { status: answer.status, headers: answer.headers, bytes: answer.body.length },
      durationMs: Math.round(this.services.clock.now - exchange.sentAt),
    });
  }
}
