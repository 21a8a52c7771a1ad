import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { CertificateRefusal } from '../../../kernel/network.ts';
import { newCertificate } from './Certificate.ts';

interface CertificateException extends JavaObject {
  message: unknown;
  certificate: JavaObject | null;
  reason: number;
}

const REASONS = {
  'byte BAD_EXTENSIONS': 1,
  'byte CERTIFICATE_CHAIN_TOO_LONG': 2,
  'byte EXPIRED': 3,
  'byte UNAUTHORIZED_INTERMEDIATE_CA': 4,
  'byte MISSING_SIGNATURE': 5,
  'byte NOT_YET_VALID': 6,
  'byte SITENAME_MISMATCH': 7,
  'byte UNRECOGNIZED_ISSUER': 8,
  'byte UNSUPPORTED_SIGALG': 9,
  'byte INAPPROPRIATE_KEY_USAGE': 10,
  'byte BROKEN_CHAIN': 11,
  'byte ROOT_CA_EXPIRED': 12,
  'byte UNSUPPORTED_PUBLIC_KEY_TYPE': 13,
  'byte VERIFICATION_FAILED': 14,
};

function describe(reason: number): string {
  const field = Object.entries(REASONS).find(([, code]) => code === reason)?.[0];
  return `The certificate was refused: ${field?.slice('byte '.length) ?? reason}`;
}

export function certificateException(message: string, { reason, certificate }: CertificateRefusal): JavaObject {
  const details = { certificate: newCertificate(certificate), reason: REASONS[`byte ${reason}`] };
  return Object.assign(exception('CertificateException', message), details);
}

export const certificateExceptionClass = javaClass<CertificateException>(
  'javax/microedition/pki/CertificateException',
  { extends: 'IOException' },
)
  .constants(REASONS)
  .state({ certificate: null, reason: 0 })
  .methods({
    'new(Certificate? certificate, byte status)': (self, certificate, reason) => {
      Object.assign(self, { message: describe(reason), certificate, reason });
    },
    'new(String? message, Certificate? certificate, byte status)': (self, message, certificate, reason) => {
      Object.assign(self, { message, certificate, reason });
    },
    'Certificate? getCertificate()': (self) => self.certificate,
    'byte getReason()': (self) => self.reason,
  });
