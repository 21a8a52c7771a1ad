import { unsigned } from '../../api/core/arrays.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, invoke, isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { BLOCK_CIPHERS } from './block-ciphers.ts';
import { copyOf, randomBytes, rangeOf } from './bytes.ts';
import { securityException } from './exceptions.ts';
import { checkedRsaKey, type Encoded } from './keys.ts';
import { type Cipher, NO_BYTES, processInput } from './operation.ts';

const ENCRYPT_MODE = 1;
const DECRYPT_MODE = 2;

function getInstance(transformation: string): Cipher {
  const parts = transformation
    .toUpperCase()
    .split('/')
    .map((part) => part.trim());
  const isRsa = parts[0] === 'RSA';
  const paddings = isRsa ? ['PKCS1PADDING'] : ['PKCS5PADDING', 'PKCS7PADDING'];
  const [algorithm, mode = 'ECB', padding = paddings[0]] = parts;
  const isKnown = isRsa
    ? ['ECB', 'NONE'].includes(mode)
    : BLOCK_CIPHERS.has(algorithm) && ['ECB', 'CBC'].includes(mode);
  if (!isKnown || (parts.length !== 1 && parts.length !== 3)) {
    throw securityException('NoSuchAlgorithm', `The handset has no cipher named ${transformation}`);
  }
  const isPadded = padding !== 'NOPADDING';
  if (isPadded && !paddings.includes(padding)) throw securityException('NoSuchPadding', `${padding} is not supported`);
  return newObject<Cipher>('javax/crypto/Cipher', { algorithm, isChained: mode === 'CBC', isPadded });
}

interface Initialization {
  readonly cipher: Cipher;
  readonly encrypts: boolean;
  /** Left out if the suite called the `init` that takes none. */
  readonly parameters?: JavaObject | null;
}

function ivFor({ cipher, encrypts, parameters }: Initialization, length: number): Uint8Array | null {
  if (length === 0 && !parameters) return null;
  if (!parameters) {
    if (encrypts) return randomBytes(cipher, length);
    throw securityException(parameters === null ? 'InvalidAlgorithmParameter' : 'InvalidKey', 'Decryption needs an IV');
  }
  const iv = isInstance(parameters, 'javax/crypto/spec/IvParameterSpec') ? (parameters as Encoded).encoded : null;
  if (iv && length > 0 && iv.length === length) return unsigned(iv);
  throw securityException(
    'InvalidAlgorithmParameter',
    `The cipher needs ${length > 0 ? `an IV of ${length} bytes` : 'no IV'}`,
  );
}

const initialize = continuation('Cipher.initialize', (request: Initialization, encoded: Int8Array | null) => {
  const { cipher, encrypts } = request;
  const blockCipher = BLOCK_CIPHERS.get(cipher.algorithm);
  if (!blockCipher) checkedRsaKey(encoded);
  if (!encoded || (blockCipher && !blockCipher.keyBytes.includes(encoded.length))) {
    throw securityException('InvalidKey', `The key must have ${blockCipher?.keyBytes.join(' or ')} bytes`);
  }
  const iv = ivFor(request, blockCipher && cipher.isChained ? blockCipher.blockBytes : 0);
  cipher.operation = { encrypts, keyBytes: copyOf(encoded), iv, chain: iv, unprocessed: NO_BYTES };
});

function init(cipher: Cipher, mode: number, key: JavaObject | null, parameters?: JavaObject | null): Flow<void> {
  checkArgument(mode === ENCRYPT_MODE || mode === DECRYPT_MODE, `${mode} is not a mode`);
  cipher.operation = null;
  const encoded = key && invoke('java/security/Key', key, 'byte[]? getEncoded()');
  return after(encoded, initialize, { cipher, encrypts: mode === ENCRYPT_MODE, parameters });
}

function processor(isLast: boolean) {
  return (self: Cipher, input: Int8Array, offset: number, length: number, target: Int8Array, at: number): number => {
    if (!self.operation) throw exception('IllegalStateException', 'The cipher has not been initialized');
    const room = rangeOf(target, at, target.length - at);
    const { output, next } = processInput(self, self.operation, rangeOf(input, offset, length), isLast);
    if (output.length > room.length) throw securityException('ShortBuffer', `The output needs ${output.length} bytes`);
    room.set(output);
    self.operation = next;
    return output.length;
  };
}

export const cipherClass = javaClass<Cipher>('javax/crypto/Cipher')
  .constants({ 'int ENCRYPT_MODE': ENCRYPT_MODE, 'int DECRYPT_MODE': DECRYPT_MODE })
  .state({ algorithm: '', isChained: false, isPadded: false, operation: null })
  .methods({
    'static final Cipher getInstance(String transformation) throws NoSuchAlgorithmException, NoSuchPaddingException':
      getInstance,
    'final void init(int opmode, Key? key) throws InvalidKeyException': init,
    'final void init(int opmode, Key? key, AlgorithmParameterSpec? params) throws InvalidKeyException, InvalidAlgorithmParameterException':
      init,
    'final int update(byte[] input, int inputOffset, int inputLen, byte[] output, int outputOffset) throws ShortBufferException':
      processor(false),
    'final int doFinal(byte[] input, int inputOffset, int inputLen, byte[] output, int outputOffset) throws ShortBufferException, IllegalBlockSizeException, BadPaddingException':
      processor(true),
    'final byte[]? getIV()': ({ operation }) => (operation?.iv ? copyOf(operation.iv) : null),
  });
