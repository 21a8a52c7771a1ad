/** RSA with a public key, which is the only kind that JSR-177 gives a suite. RFC 8017 describes it. */
import { pow } from '@noble/curves/abstract/modular';
import { bitLen, bytesToNumberBE, numberToBytesBE } from '@noble/curves/abstract/utils';
import { BitString, fromBER, Integer, ObjectIdentifier, Sequence } from 'asn1js';
import { currentMachine } from '../../jvm/current.ts';
import { concatenate } from '../../kernel/bytes.ts';
import { COSTS } from '../../kernel/costs.ts';

const RSA_ENCRYPTION = '1.2.840.113549.1.1.1';
const MODULUS_BITS = { min: 512, max: 4096 };
const MAX_EXPONENT_BITS = 64;
/** The most that a key within those limits takes, with room to spare. */
const MAX_ENCODED_BYTES = 1024;
/** The least that PKCS #1 adds to a message. */
export const PADDING_BYTES = 11;

export interface RsaKey {
  readonly modulus: bigint;
  readonly exponent: bigint;
  readonly byteLength: number;
}

function elementsOf(node: unknown): unknown[] {
  return node instanceof Sequence ? node.valueBlock.value : [];
}

/** Reads an X.509 `SubjectPublicKeyInfo`. `null` if it is not an RSA key of a supported size. */
export function readRsaKey(encoded: Uint8Array): RsaKey | null {
  if (encoded.length > MAX_ENCODED_BYTES) return null;
  try {
    const [algorithm, bits] = elementsOf(fromBER(encoded).result);
    const [identifier] = elementsOf(algorithm);
    if (!(identifier instanceof ObjectIdentifier) || identifier.getValue() !== RSA_ENCRYPTION) return null;
    if (!(bits instanceof BitString)) return null;
    const [modulus = 0n, exponent = 0n] = elementsOf(fromBER(bits.valueBlock.valueHexView).result).map((node) =>
      node instanceof Integer ? bytesToNumberBE(node.valueBlock.valueHexView) : 0n,
    );
    const size = bitLen(modulus);
    if (size < MODULUS_BITS.min || size > MODULUS_BITS.max) return null;
    if (exponent < 3n || bitLen(exponent) > MAX_EXPONENT_BITS) return null;
    return { modulus, exponent, byteLength: Math.ceil(size / 8) };
  } catch {
    // asn1js throws for some malformed strings and dates.
    return null;
  }
}

/** `null` if the block's number is not less than the modulus. */
export function applyRsa({ modulus, exponent, byteLength }: RsaKey, block: Uint8Array): Uint8Array | null {
  const number = bytesToNumberBE(block);
  if (number >= modulus) return null;
  currentMachine().clock.spend(8 * byteLength * bitLen(exponent) * COSTS.rsaBit);
  return numberToBytesBE(pow(number, exponent, modulus), byteLength);
}

/** The message in a block of type 1, which only the private key can have made. `null` if it is not such a block. */
export function recoverSigned(key: RsaKey, signed: Uint8Array): Uint8Array | null {
  const block = applyRsa(key, signed);
  if (block?.[0] !== 0 || block[1] !== 1) return null;
  const end = block.findIndex((byte, index) => index > 1 && byte !== 0xff);
  return end >= PADDING_BYTES - 1 && block[end] === 0 ? block.subarray(end + 1) : null;
}

/** A block of type 2, for encryption. `random` is as long as the block. */
export function padForEncryption(message: Uint8Array, random: Uint8Array): Uint8Array {
  const filling = random.subarray(message.length + 3).map((byte) => byte || 1);
  return concatenate([Uint8Array.of(0, 2), filling, Uint8Array.of(0), message]);
}
