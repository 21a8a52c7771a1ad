import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { ServerCertificate } from '../../../kernel/network.ts';

const LONG_MAX_VALUE = 2n ** 63n - 1n;

export const certificateInterface = javaInterface('javax/microedition/pki/Certificate').abstract(
  'String? getIssuer()',
  'long getNotAfter()',
  'long getNotBefore()',
  'String? getSerialNumber()',
  'String? getSigAlgName()',
  'String? getSubject()',
  'String? getType()',
  'String? getVersion()',
);

interface X509 extends JavaObject {
  facts: ServerCertificate;
}

export const newCertificate = (facts: ServerCertificate): JavaObject => newObject<X509>('X509', { facts });

export const x509Class = javaClass<X509>('jamjar/X509', { implements: ['Certificate'] })
  .state({ facts: null })
  .methods({
    'String getType()': () => 'X.509',
    'String getVersion()': ({ facts }) => facts.version,
    'String getSubject()': ({ facts }) => facts.subject,
    'String getIssuer()': ({ facts }) => facts.issuer,
    'String getSerialNumber()': ({ facts }) => facts.serialNumber,
    'String getSigAlgName()': ({ facts }) => facts.signatureAlgorithm,
    'long getNotBefore()': ({ facts }) => BigInt(Math.max(0, facts.notBefore)),
    'long getNotAfter()': ({ facts }) => (facts.notAfter === null ? LONG_MAX_VALUE : BigInt(facts.notAfter)),
  });
