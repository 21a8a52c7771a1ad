import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

export const authority = (pathLength = undefined) => [new x509.BasicConstraintsExtension(true, pathLength, true)];
export const servedAt = (address) => new x509.SubjectAlternativeNameExtension([{ type: 'ip', value: address }]);
export const FOR_CLIENTS = new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.clientAuth]);

/**
 * Makes a key, and a certificate for a server on loopback unless `fields` say otherwise. Without an issuer it is
 * self-signed. `cert` holds the intermediates too, as a server sends them.
 */
export async function certify(subject, issuer = null, fields = {}) {
  const keys = await webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const certificate = await x509.X509CertificateGenerator.create(
    {
      subject,
      issuer: issuer?.subject ?? subject,
      extensions: [servedAt('127.0.0.1')],
      notBefore: new Date('2001-01-01Z'),
      notAfter: new Date('2201-01-01Z'),
      publicKey: keys.publicKey,
      signingKey: (issuer?.keys ?? keys).privateKey,
      signingAlgorithm: ALGORITHM,
      ...fields,
    },
    webcrypto,
  );
  const cert = `${certificate.toString('pem')}\n${issuer?.isIntermediate ? issuer.cert : ''}`;
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return { subject, keys, cert, key, isIntermediate: issuer !== null };
}
