/** In the order in which they were set or received. */
export type HeaderList = readonly (readonly [name: string, value: string])[];

export interface HttpRequest {
  readonly method: string;
  /** Starts with `http://` or `https://`. The rest is as the suite wrote it. */
  readonly address: string;
  readonly headers: HeaderList;
  readonly body: Uint8Array;
}

export interface HttpResponse {
  readonly status: number;
  readonly message: string;
  /** Names are in lower case. */
  readonly headers: HeaderList;
  readonly body: Uint8Array;
}

/** Why there is no response. The suite gets it as the message of an `IOException`. */
export interface HttpFailure {
  readonly failure: string;
}

export type HttpAnswer = HttpResponse | HttpFailure;

export interface HttpCall {
  /** Never rejects, and settles even if the call is cancelled. */
  readonly answer: Promise<HttpAnswer>;
  cancel(): void;
}

/** With `ask`, the host asks the user when the suite first sends a request. */
export type Consent = 'allowed' | 'refused' | 'ask';

export interface Caller {
  readonly id: string;
  readonly name: string;
}

/** The handset's way to the outside. See docs/connections.md. */
export interface Network {
  /** Whether the host offers the user the web pages that suites ask to open. They come to it as `link` events. */
  readonly offersLinks: boolean;
  consentFor(suiteId: string): Consent;
  /** Sends a request, follows its redirects and reads the whole response, within `NETWORK_LIMITS`. */
  send(request: HttpRequest, suite: Caller): HttpCall;
}

export const NETWORK_LIMITS = {
  /** The handset holds suites to this one. The others are the host's to keep. */
  requestBytes: 1 << 20,
  responseBytes: 8 << 20,
  /** In real time, from when a request leaves to the end of its response. */
  timeoutMs: 30_000,
} as const;

export const NO_SIGNAL: Network = {
  offersLinks: false,
  consentFor: () => 'refused',
  send: () => ({ answer: Promise.resolve({ failure: 'The handset has no signal' }), cancel: () => {} }),
};
