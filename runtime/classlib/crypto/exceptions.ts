import { javaException } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { unsupportedOperation } from '../common-classes.ts';

const PACKAGES = {
  BadPadding: 'javax/crypto',
  Digest: 'java/security',
  IllegalBlockSize: 'javax/crypto',
  InvalidAlgorithmParameter: 'java/security',
  InvalidKey: 'java/security',
  InvalidKeySpec: 'java/security/spec',
  Key: 'java/security',
  NoSuchAlgorithm: 'java/security',
  NoSuchPadding: 'javax/crypto',
  ShortBuffer: 'javax/crypto',
  Signature: 'java/security',
};

export function securityException(kind: keyof typeof PACKAGES, message: string): JavaObject {
  return exception(`${PACKAGES[kind]}/${kind}Exception`, message);
}

export const exceptionClasses = [
  unsupportedOperation,
  javaException('java/security/GeneralSecurityException', 'Exception'),
  ...Object.entries(PACKAGES).map(([kind, packageName]) =>
    javaException(
      `${packageName}/${kind}Exception`,
      kind === 'InvalidKey' ? 'KeyException' : 'GeneralSecurityException',
    ),
  ),
];
