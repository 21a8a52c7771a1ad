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
  info: ServerCertificate;
}

export const newCertificate = (info: ServerCertificate): JavaObject => newObject<X509>('X509', { info });

export const x509Class = javaClass<X509>('jamjar/X509', { implements: ['Certificate'] })
  .state({ info: null })
  .methods({
    'String getType()': () => 'X.509',
    'String getVersion()': ({ info }) => info.version,
    'String getSubject()': ({ info }) => info.subject,
    'String getIssuer()': ({ info }) => info.issuer,
    'String getSerialNumber()': ({ info }) => info.serialNumber,
    'String getSigAlgName()': ({ info }) => info.signatureAlgorithm,
    'long getNotBefore()': ({ info }) => BigInt(Math.max(0, info.notBefore)),
    'long getNotAfter()': ({ info }) => (info.notAfter === null ? LONG_MAX_VALUE : BigInt(info.notAfter)),
  });
