import { IOException } from './IOException.ts';

/** Text is too long for `writeUTF`, or bytes are not what it writes. */
export class UTFDataFormatException extends IOException {
  override name = 'java.io.UTFDataFormatException';
}
