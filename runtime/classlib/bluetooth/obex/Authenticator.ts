/** OBEX's challenge and response: the digest is the MD5 of the nonce, a colon and the password. */
import { md5 } from '@noble/hashes/legacy';
import { hexToBytes } from '@noble/hashes/utils';
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { invoke } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { identity, now } from '../air.ts';
import { hexOf, hexOfNumber, hexOfText, javaBytesOf, numberOf, textOf, unlessMalformed } from '../hex.ts';
import { decodeTags, decodeUnicode, encodeTags, encodeUnicode } from './packets.ts';

const AUTHENTICATOR = 'javax/obex/Authenticator';
const CHALLENGE = { nonce: 0, options: 1, realm: 2 };
const RESPONSE = { digest: 0, user: 1 };
const OPTION = { userId: 1, readOnly: 2 };
/** The first byte of a realm names its character set. */
const UNICODE = 'ff';

interface PasswordAuthentication extends JavaObject {
  userName: Int8Array | null;
  password: Int8Array;
}

const hash = (hex: string): string => hexOf(md5(hexToBytes(hex)));
const digestOf = (nonce: string, password: Int8Array): string => hash(nonce + hexOfText(':') + hexOf(password));
const tagsOf = (hex: string): Map<number, string> => unlessMalformed(() => decodeTags(hex)) ?? new Map();

export function newChallenge(realm: string | null, needsUserId: boolean, isFullAccess: boolean): string {
  const options = (needsUserId ? OPTION.userId : 0) | (isFullAccess ? 0 : OPTION.readOnly);
  const nonce = hash(hexOfText(`${identity().address}${now()}`));
  return encodeTags([nonce, hexOfNumber(options, 1), realm === null ? null : UNICODE + encodeUnicode(realm)]);
}

/** Gives the header that answers a challenge, or `null` if the suite has no password. */
export function answerChallenge(authenticator: JavaObject, challenge: string): Flow<string | null> {
  const tags = tagsOf(challenge);
  const options = numberOf(tags.get(CHALLENGE.options) ?? '00');
  const realm = tags.get(CHALLENGE.realm) ?? '';
  const call = invoke(
    AUTHENTICATOR,
    authenticator,
    'PasswordAuthentication? onAuthenticationChallenge(String?, boolean, boolean)',
    (realm.startsWith(UNICODE) ? decodeUnicode : textOf)(realm.slice(2)),
    (options & OPTION.userId) !== 0,
    (options & OPTION.readOnly) === 0,
  );
  return after(call, sign, tags.get(CHALLENGE.nonce) ?? '');
}

const sign = continuation('Authenticator.sign', (nonce: string, answer: JavaObject | null) => {
  if (!answer) return null;
  const { userName, password } = answer as PasswordAuthentication;
  return encodeTags([digestOf(nonce, password), userName && hexOf(userName), nonce]);
});

export function userOf(response: string): Int8Array | null {
  const user = tagsOf(response).get(RESPONSE.user);
  return user === undefined ? null : javaBytesOf(user);
}

export function verify(authenticator: JavaObject | null, challenge: string, response: string): Flow<boolean> {
  if (!authenticator) return false;
  const call = invoke(AUTHENTICATOR, authenticator, 'byte[]? onAuthenticationResponse(byte[]?)', userOf(response));
  return after(call, compare, { challenge, response });
}

const compare = continuation(
  'Authenticator.compare',
  ({ challenge, response }: { challenge: string; response: string }, password: Int8Array | null) => {
    const nonce = tagsOf(challenge).get(CHALLENGE.nonce);
    return (
      password !== null && nonce !== undefined && tagsOf(response).get(RESPONSE.digest) === digestOf(nonce, password)
    );
  },
);

export const authenticationClasses = [
  javaInterface(AUTHENTICATOR).abstract(
    'PasswordAuthentication? onAuthenticationChallenge(String? description, boolean isUserIdRequired, boolean isFullAccess)',
    'byte[]? onAuthenticationResponse(byte[]? userName)',
  ),
  javaClass<PasswordAuthentication>('javax/obex/PasswordAuthentication')
    .state({ userName: null, password: null })
    .methods({
      'new(byte[]? userName, byte[] password)': (self, userName, password) =>
        Object.assign(self, { userName, password }),
      'byte[]? getUserName()': (self) => self.userName,
      'byte[] getPassword()': (self) => self.password,
    }),
];
