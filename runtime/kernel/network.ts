/** In the order in which they were set or received. */
export type HeaderList = readonly (readonly [name: string, value: string])[];

export interface HttpRequest {
  readonly method: string;
  /** Starts with `http://` or `https://`. The rest is as the suite wrote it. */
  readonly address: string;
  readonly headers: HeaderList;
  readonly body: Uint8Array;
}

/** An X.509 certificate, with its fields formatted as MIDP's `Certificate` returns them. */
export interface ServerCertificate {
  readonly subject: string;
  readonly issuer: string;
  readonly version: string;
  readonly serialNumber: string;
  readonly signatureAlgorithm: string;
  /** In milliseconds since 1970. */
  readonly notBefore: number;
  /** `null` if it never expires. */
  readonly notAfter: number | null;
}

/** The TLS connection that a response came over. */
export interface Security {
  /** The version number on the wire: `3.3` is TLS 1.2. */
  readonly version: string;
  /** Its name in IANA's registry. */
  readonly cipherSuite: string;
  readonly certificate: ServerCertificate;
}

/** The names of the constants in MIDP's `CertificateException`, for the faults that a host can tell apart. */
export type CertificateFault =
  | 'CERTIFICATE_CHAIN_TOO_LONG'
  | 'EXPIRED'
  | 'INAPPROPRIATE_KEY_USAGE'
  | 'NOT_YET_VALID'
  | 'ROOT_CA_EXPIRED'
  | 'SITENAME_MISMATCH'
  | 'UNRECOGNIZED_ISSUER'
  | 'VERIFICATION_FAILED';

export interface CertificateRefusal {
  readonly reason: CertificateFault;
  readonly certificate: ServerCertificate;
}

export interface HttpResponse {
  readonly status: number;
  readonly message: string;
  /** Names are in lower case. */
  readonly headers: HeaderList;
  readonly body: Uint8Array;
  /** For HTTPS, from a host that can see it. A browser cannot. */
  readonly security?: Security;
}

/** Why there is no response. The suite gets it as the message of an `IOException`. */
export interface HttpFailure {
  readonly failure: string;
  /** Makes the exception a `CertificateException`. */
  readonly refusal?: CertificateRefusal;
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

/** The handset's access to the network. See docs/reference/connections.md. */
export interface Network {
  /** Whether the host offers the user the web pages that suites ask to open. It receives them as `link` events. */
  readonly offersLinks: boolean;
  consentFor(suiteId: string): Consent;
  /** Sends a request and reads the whole response, within `NETWORK_LIMITS`. A redirect is followed only if the host must. */
  send(request: HttpRequest, suite: Caller): HttpCall;
}

export const NETWORK_LIMITS = {
  /** The handset enforces this limit. The host must enforce the others. */
  requestBytes: 1 << 20,
  responseBytes: 8 << 20,
  /** In real time, from when a request leaves to the end of its response. */
  timeoutMs: 30_000,
} as const;

export const NO_NETWORK: Network = {
  offersLinks: false,
  consentFor: () => 'refused',
  send: () => ({ answer: Promise.resolve({ failure: 'The handset has no signal' }), cancel: () => {} }),
};
