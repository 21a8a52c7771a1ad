/** What an initialized `Cipher` does with its input. Nothing here changes the operation, so a call can be retried. */
import { unsigned } from '../../api/core/arrays.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { concatenate } from '../../kernel/bytes.ts';
import { COSTS } from '../../kernel/costs.ts';
import { BLOCK_CIPHERS, type BlockCipher } from './block-ciphers.ts';
import { randomBytes } from './bytes.ts';
import { securityException } from './exceptions.ts';
import { checkedRsaKey } from './keys.ts';
import { applyRsa, PADDING_BYTES, padForEncryption, recoverSigned } from './rsa.ts';

export const NO_BYTES = new Uint8Array(0);

export interface Cipher extends JavaObject {
  /** `RSA`, or a key of `BLOCK_CIPHERS`. */
  algorithm: string;
  isChained: boolean;
  isPadded: boolean;
  operation: Operation | null;
}

export interface Operation {
  readonly encrypts: boolean;
  readonly keyBytes: Int8Array;
  /** `null` unless the mode is CBC. */
  readonly iv: Uint8Array | null;
  /** The IV for the next block. */
  readonly chain: Uint8Array | null;
  /** Input that has not been transformed yet. */
  readonly unprocessed: Uint8Array;
}

export interface Step {
  readonly output: Uint8Array;
  readonly next: Operation;
}

export function processInput(cipher: Cipher, operation: Operation, input: Uint8Array, isLast: boolean): Step {
  const bytes = concatenate([operation.unprocessed, input]);
  const blockCipher = BLOCK_CIPHERS.get(cipher.algorithm);
  if (!isLast) {
    if (blockCipher) return continueBlocks(blockCipher, operation, bytes, cipher.isPadded);
    // One byte too many is enough to refuse the input at the end.
    const unprocessed = bytes.slice(0, checkedRsaKey(operation.keyBytes).byteLength + 1);
    return { output: NO_BYTES, next: { ...operation, unprocessed } };
  }
  const output = blockCipher
    ? finishBlocks(blockCipher, operation, bytes, cipher.isPadded)
    : finishRsa(cipher, operation, bytes);
  return { output, next: { ...operation, chain: operation.iv, unprocessed: NO_BYTES } };
}

function transform(cipher: BlockCipher, { encrypts, keyBytes, chain }: Operation, blocks: Uint8Array): Uint8Array {
  if (blocks.length === 0) return NO_BYTES;
  currentMachine().clock.spend((keyBytes.length + blocks.length) * COSTS.cipheredByte);
  return cipher.transform(blocks, encrypts ? 'encrypt' : 'decrypt', unsigned(keyBytes), chain);
}

function continueBlocks(cipher: BlockCipher, operation: Operation, bytes: Uint8Array, isPadded: boolean): Step {
  const { blockBytes } = cipher;
  // The last block may turn out to hold the padding.
  const usable = isPadded && !operation.encrypts ? Math.max(0, bytes.length - 1) : bytes.length;
  const blocks = bytes.subarray(0, usable - (usable % blockBytes));
  const output = transform(cipher, operation, blocks);
  const ciphertext = operation.encrypts ? output : blocks;
  const chain = operation.chain && blocks.length > 0 ? ciphertext.slice(-blockBytes) : operation.chain;
  return { output, next: { ...operation, chain, unprocessed: bytes.slice(blocks.length) } };
}

function finishBlocks(cipher: BlockCipher, operation: Operation, bytes: Uint8Array, isPadded: boolean): Uint8Array {
  const { blockBytes } = cipher;
  if (isPadded && operation.encrypts) {
    const count = blockBytes - (bytes.length % blockBytes);
    return transform(cipher, operation, concatenate([bytes, new Uint8Array(count).fill(count)]));
  }
  if (bytes.length % blockBytes !== 0) {
    throw securityException('IllegalBlockSize', `The input's length is not a multiple of ${blockBytes}`);
  }
  const output = transform(cipher, operation, bytes);
  if (!isPadded || output.length === 0) return output;
  const count = output[output.length - 1];
  if (count < 1 || count > blockBytes || output.subarray(-count).some((byte) => byte !== count)) {
    throw securityException('BadPadding', 'The padding is wrong');
  }
  return output.subarray(0, -count);
}

function finishRsa(cipher: Cipher, { encrypts, keyBytes }: Operation, bytes: Uint8Array): Uint8Array {
  const key = checkedRsaKey(keyBytes);
  const pads = cipher.isPadded && encrypts;
  const limit = key.byteLength - (pads ? PADDING_BYTES : 0);
  if (bytes.length > limit) throw securityException('IllegalBlockSize', `The input is longer than ${limit} bytes`);
  const block = pads ? padForEncryption(bytes, randomBytes(cipher, key.byteLength)) : bytes;
  const output = cipher.isPadded && !encrypts ? recoverSigned(key, block) : applyRsa(key, block);
  if (!output) throw securityException('BadPadding', 'The input is not valid for this key');
  return output;
}
