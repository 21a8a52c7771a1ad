import { unsigned } from '../../api/core/arrays.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { copyOf, rangeOf } from './bytes.ts';
import { securityException } from './exceptions.ts';
import { type RsaKey, readRsaKey } from './rsa.ts';

/** A key, a key's specification or an initialization vector. */
export interface Encoded extends JavaObject {
  encoded: Int8Array;
}

interface SecretKey extends Encoded {
  algorithm: string;
}

export function checkedRsaKey(encoded: Int8Array | null): RsaKey {
  const key = encoded && readRsaKey(unsigned(encoded));
  if (!key) throw securityException('InvalidKey', 'That is not an RSA public key of 512 to 4,096 bits');
  return key;
}

function construct(self: Encoded, encoded: Int8Array): void {
  self.encoded = copyOf(encoded);
}

const getEncoded = (self: Encoded): Int8Array => copyOf(self.encoded);

export const keyClasses = [
  javaInterface('java/security/Key').abstract('String? getAlgorithm()', 'String? getFormat()', 'byte[]? getEncoded()'),
  javaInterface('java/security/PublicKey', { implements: ['Key'] }),
  javaInterface('java/security/spec/KeySpec'),
  javaInterface('java/security/spec/AlgorithmParameterSpec'),
  javaClass<Encoded>('java/security/spec/EncodedKeySpec', { modifier: 'abstract', implements: ['KeySpec'] })
    .state({ encoded: null })
    .abstract('String getFormat()')
    .methods({ 'new(byte[] encodedKey)': construct, 'byte[] getEncoded()': getEncoded }),
  javaClass<Encoded>('java/security/spec/X509EncodedKeySpec', { extends: 'EncodedKeySpec' }).methods({
    'new(byte[] encodedKey)': construct,
    'byte[] getEncoded()': getEncoded,
    'final String getFormat()': () => 'X.509',
  }),
  javaClass<SecretKey>('javax/crypto/spec/SecretKeySpec', { implements: ['KeySpec', 'Key'] })
    .state({ encoded: null, algorithm: '' })
    .methods({
      'new(byte[] key, int offset, int len, String algorithm)': (self, key, offset, length, algorithm) => {
        checkArgument(length > 0, 'The key is empty');
        Object.assign(self, { encoded: copyOf(rangeOf(key, offset, length)), algorithm });
      },
      'String getAlgorithm()': (self) => self.algorithm,
      'String getFormat()': () => 'RAW',
      'byte[] getEncoded()': getEncoded,
    }),
  javaClass<Encoded>('javax/crypto/spec/IvParameterSpec', { implements: ['AlgorithmParameterSpec'] })
    .state({ encoded: null })
    .methods({
      'new(byte[] iv, int offset, int len)': (self, iv, offset, length) => {
        self.encoded = copyOf(rangeOf(iv, offset, length));
      },
      'byte[] getIV()': getEncoded,
    }),
  javaClass<Encoded>('jamjar/RsaPublicKey', { implements: ['PublicKey'] })
    .state({ encoded: null })
    .methods({
      'String getAlgorithm()': () => 'RSA',
      'String getFormat()': () => 'X.509',
      'byte[] getEncoded()': getEncoded,
    }),
  javaClass('java/security/KeyFactory').methods({
    'static KeyFactory getInstance(String algorithm) throws NoSuchAlgorithmException': (name) => {
      if (name.toUpperCase() !== 'RSA') throw securityException('NoSuchAlgorithm', `The handset has no ${name} keys`);
      return newObject('java/security/KeyFactory');
    },
    'final PublicKey generatePublic(KeySpec? keySpec) throws InvalidKeySpecException': (_, spec) => {
      const encoded = isInstance(spec, 'java/security/spec/X509EncodedKeySpec') && (spec as Encoded).encoded;
      if (encoded && readRsaKey(unsigned(encoded))) return newObject<Encoded>('jamjar/RsaPublicKey', { encoded });
      throw securityException('InvalidKeySpec', 'That is not an X.509 RSA public key of 512 to 4,096 bits');
    },
  }),
];
