/** The result of a TLS handshake, in MIDP's terms. */
import type { DetailedPeerCertificate, TLSSocket } from 'node:tls';
import type { CertificateFault, HttpFailure, Security } from '../../../runtime/index.ts';
import { readCertificate } from './certificate.ts';

const VERSIONS: Record<string, string> = { TLSv1: '3.1', 'TLSv1.1': '3.2', 'TLSv1.2': '3.3', 'TLSv1.3': '3.4' };

/** By the "X509 certificate error codes" of Node's documentation. */
const FAULTS: Record<string, CertificateFault | undefined> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: 'UNRECOGNIZED_ISSUER',
  SELF_SIGNED_CERT_IN_CHAIN: 'UNRECOGNIZED_ISSUER',
  UNABLE_TO_GET_ISSUER_CERT: 'UNRECOGNIZED_ISSUER',
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: 'UNRECOGNIZED_ISSUER',
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: 'UNRECOGNIZED_ISSUER',
  CERT_UNTRUSTED: 'UNRECOGNIZED_ISSUER',
  CERT_HAS_EXPIRED: 'EXPIRED',
  CERT_NOT_YET_VALID: 'NOT_YET_VALID',
  ERR_TLS_CERT_ALTNAME_INVALID: 'SITENAME_MISMATCH',
  INVALID_PURPOSE: 'INAPPROPRIATE_KEY_USAGE',
  CERT_CHAIN_TOO_LONG: 'CERTIFICATE_CHAIN_TOO_LONG',
  PATH_LENGTH_EXCEEDED: 'CERTIFICATE_CHAIN_TOO_LONG',
};

export function outcomeOf(socket: TLSSocket): Security | HttpFailure {
  const chain = chainOf(socket.getPeerCertificate(true)).map(({ raw }) => readCertificate(raw));
  if (socket.authorized) {
    const version = VERSIONS[socket.getProtocol() as string];
    return { version, cipherSuite: socket.getCipher().standardName, certificate: chain[0] };
  }
  const code = String(socket.authorizationError);
  const fault = FAULTS[code] ?? 'VERIFICATION_FAILED';
  // OpenSSL's code does not say which certificate of the chain is out of date.
  const now = Date.now();
  const certificate =
    chain.find(({ notBefore, notAfter }) =>
      fault === 'EXPIRED' ? (notAfter ?? now) < now : fault === 'NOT_YET_VALID' && notBefore > now,
    ) ?? chain[0];
  const isRoot = certificate !== chain[0] && certificate.subject === certificate.issuer;
  return {
    failure: `The server's certificate was refused: ${code}`,
    refusal: { reason: fault === 'EXPIRED' && isRoot ? 'ROOT_CA_EXPIRED' : fault, certificate },
  };
}

/** The server's certificate, and then its issuers. A root is its own issuer. */
function chainOf(first: DetailedPeerCertificate): DetailedPeerCertificate[] {
  const chain = new Set([first]);
  for (const { issuerCertificate } of chain) if (issuerCertificate) chain.add(issuerCertificate);
  return [...chain];
}
