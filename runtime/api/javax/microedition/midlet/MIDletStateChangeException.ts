import { Exception } from '../../../java/lang/Exception.ts';

/** Thrown by `startApp` or `destroyApp(false)` to refuse the change of state, for now. */
export class MIDletStateChangeException extends Exception {
  override name = 'javax.microedition.midlet.MIDletStateChangeException';
}
