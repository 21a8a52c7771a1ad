import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { Security } from '../../../kernel/network.ts';
import { newCertificate } from '../pki/Certificate.ts';

interface TlsInfo extends JavaObject {
  version: string;
  cipherSuite: string;
  certificate: JavaObject;
}

export function newSecurityInfo({ version, cipherSuite, certificate }: Security): JavaObject {
  return newObject<TlsInfo>('TlsInfo', { version, cipherSuite, certificate: newCertificate(certificate) });
}

export const securityInfoClass = javaClass<TlsInfo>('jamjar/TlsInfo', { implements: ['SecurityInfo'] })
  .state({ version: '', cipherSuite: '', certificate: null })
  .methods({
    'String getProtocolName()': () => 'TLS',
    'String getProtocolVersion()': (self) => self.version,
    'String getCipherSuite()': (self) => self.cipherSuite,
    'Certificate getServerCertificate()': (self) => self.certificate,
  });
