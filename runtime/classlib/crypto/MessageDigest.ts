import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { rangeOf } from './bytes.ts';
import { algorithmOf, type Digest, finishDigest, newDigest, updateDigest } from './digests.ts';
import { securityException } from './exceptions.ts';

interface MessageDigest extends JavaObject {
  digest: Digest;
}

export const digestClasses = [
  javaClass<MessageDigest>('java/security/MessageDigest', { modifier: 'abstract' })
    .state({ digest: null })
    .methods({
      'static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException': (name) =>
        newObject<MessageDigest>('jamjar/Digest', { digest: newDigest(name) }),
      'void update(byte[] input, int offset, int len)': (self, input, offset, length) =>
        updateDigest(self.digest, rangeOf(input, offset, length)),
      'int digest(byte[] buf, int offset, int len) throws DigestException': (self, output, offset, length) => {
        const target = rangeOf(output, offset, length);
        const { outputLen } = algorithmOf(self.digest).hash;
        if (length < outputLen) throw securityException('Digest', `The digest needs ${outputLen} bytes`);
        target.set(finishDigest(self.digest));
        return outputLen;
      },
      'void reset()': (self) => {
        self.digest.progress = null;
      },
    }),
  javaClass('jamjar/Digest', { extends: 'MessageDigest' }),
];
