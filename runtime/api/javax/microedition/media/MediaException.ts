import { Exception } from '../../../java/lang/Exception.ts';

/** A sound cannot be played. */
export class MediaException extends Exception {
  override name = 'javax.microedition.media.MediaException';
}
