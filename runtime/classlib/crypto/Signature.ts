import { Null, ObjectIdentifier, OctetString, Sequence } from 'asn1js';
import { unsigned } from '../../api/core/arrays.ts';
import { after, continuation } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { invoke, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { areEqualBytes } from '../../kernel/bytes.ts';
import { copyOf, rangeOf } from './bytes.ts';
import { algorithmOf, type Digest, finishDigest, newDigest, updateDigest } from './digests.ts';
import { securityException } from './exceptions.ts';
import { checkedRsaKey } from './keys.ts';
import { recoverSigned } from './rsa.ts';

interface Signature extends JavaObject {
  digest: Digest;
  publicKey: Int8Array | null;
}

const initialize = continuation('Signature.initialize', (self: Signature, encoded: Int8Array | null) => {
  checkedRsaKey(encoded);
  self.publicKey = encoded && copyOf(encoded);
  self.digest.progress = null;
});

function checkInitialized({ publicKey }: Signature): void {
  if (!publicKey) throw securityException('Signature', 'The signature has no key');
}

/** Finishes a digest, and returns the `DigestInfo` that a signature of it holds. */
function digestInfoOf(digest: Digest): Uint8Array {
  const algorithm = new Sequence({ value: [new ObjectIdentifier({ value: algorithmOf(digest).oid }), new Null()] });
  return new Uint8Array(
    new Sequence({ value: [algorithm, new OctetString({ valueHex: finishDigest(digest) })] }).toBER(),
  );
}

export const signatureClasses = [
  javaClass<Signature>('java/security/Signature', { modifier: 'abstract' })
    .state({ digest: null, publicKey: null })
    .methods({
      'static Signature getInstance(String algorithm) throws NoSuchAlgorithmException': (name) => {
        const [, digestName] = /^(.+)withRSA$/i.exec(name) ?? [];
        if (!digestName) throw securityException('NoSuchAlgorithm', `The handset has no signature named ${name}`);
        return newObject<Signature>('jamjar/RsaSignature', { digest: newDigest(digestName) });
      },
      'final void initVerify(PublicKey? publicKey) throws InvalidKeyException': (self, key) =>
        after(key && invoke('java/security/Key', key, 'byte[]? getEncoded()'), initialize, self),
      'final void update(byte[] data, int off, int len) throws SignatureException': (self, data, offset, length) => {
        checkInitialized(self);
        updateDigest(self.digest, rangeOf(data, offset, length));
      },
      'final boolean verify(byte[] signature) throws SignatureException': (self, signature) => {
        checkInitialized(self);
        const key = checkedRsaKey(self.publicKey);
        const expected = digestInfoOf(self.digest);
        if (signature.length !== key.byteLength) {
          throw securityException('Signature', `A signature by this key has ${key.byteLength} bytes`);
        }
        const signed = recoverSigned(key, unsigned(signature));
        return signed !== null && areEqualBytes(signed, expected);
      },
    }),
  javaClass('jamjar/RsaSignature', { extends: 'Signature' }),
];
