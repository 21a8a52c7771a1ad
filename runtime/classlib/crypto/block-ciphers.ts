/// <reference path="./des.d.ts" />
import { cbc, ecb } from '@noble/ciphers/aes';
import des, { type Algorithm } from 'des.js';
import { concatenate } from '../../kernel/bytes.ts';

export interface BlockCipher {
  readonly blockBytes: number;
  readonly keyBytes: readonly number[];
  /** Transforms one or more whole blocks: in CBC mode if there is an IV, and otherwise in ECB mode. */
  transform(blocks: Uint8Array, direction: 'encrypt' | 'decrypt', key: Uint8Array, iv: Uint8Array | null): Uint8Array;
}

const DES_BLOCK_BYTES = 8;

function desCipher(plain: Algorithm, keyBytes: number[]): BlockCipher {
  const chained = des.CBC.instantiate(plain);
  return {
    blockBytes: DES_BLOCK_BYTES,
    keyBytes,
    transform(blocks, type, given, iv) {
      // Triple DES with two keys uses the first one again as its third.
      const key =
        given.length === 2 * DES_BLOCK_BYTES ? concatenate([given, given.subarray(0, DES_BLOCK_BYTES)]) : given;
      const options = { type, key, padding: false };
      return Uint8Array.from((iv ? chained.create({ ...options, iv }) : plain.create(options)).final(blocks));
    },
  };
}

const AES: BlockCipher = {
  blockBytes: 16,
  keyBytes: [16, 24, 32],
  transform(blocks, direction, key, iv) {
    const options = { disablePadding: true };
    return (iv ? cbc(key, iv, options) : ecb(key, options))[direction](blocks);
  },
};

/** By name, in upper case. */
export const BLOCK_CIPHERS: ReadonlyMap<string, BlockCipher> = new Map([
  ['AES', AES],
  ['DES', desCipher(des.DES, [8])],
  ['DESEDE', desCipher(des.EDE, [16, 24])],
]);
