import { IOException } from '../../../java/io/IOException.ts';

/** The address cannot be reached, or the handset does not know its protocol. */
export class ConnectionNotFoundException extends IOException {
  override name = 'javax.microedition.io.ConnectionNotFoundException';
}
