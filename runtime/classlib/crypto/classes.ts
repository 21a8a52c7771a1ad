export { cipherClass } from './Cipher.ts';
export { exceptionClasses } from './exceptions.ts';
export { keyClasses } from './keys.ts';
export { digestClasses } from './MessageDigest.ts';
export { signatureClasses } from './Signature.ts';
