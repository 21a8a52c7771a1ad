import { platform, slot } from '../../../core/context.ts';
import { SecurityException } from '../../../java/lang/SecurityException.ts';
import { ConnectionNotFoundException } from '../io/ConnectionNotFoundException.ts';

const launch = slot('midlet', () => ({ created: false }));

/** An application. The handset makes one instance, and moves it between Paused, Active and Destroyed. */
export abstract class MIDlet {
  constructor() {
    if (launch().created) throw new SecurityException('Only the application manager may create a MIDlet');
    launch().created = true;
  }

  /** The MIDlet has become Active: at launch, and again after each pause. */
  abstract startApp(): void;

  /** The MIDlet is about to be Paused, for example by a call. */
  abstract pauseApp(): void;

  /** The MIDlet is about to be Destroyed. Unless that is `unconditional`, throw `MIDletStateChangeException` to refuse. */
  abstract destroyApp(unconditional: boolean): void;

  /** Ends the MIDlet. `destroyApp` is not called, so clean up first. */
  notifyDestroyed(): void {
    platform().suite.notify('notifyDestroyed');
  }

  /** Makes the MIDlet Paused. `pauseApp` is not called. */
  notifyPaused(): void {
    platform().suite.notify('notifyPaused');
  }

  /** Asks to be made Active again. If the handset agrees, it calls `startApp`. */
  resumeRequest(): void {
    platform().suite.notify('resumeRequest');
  }

  /** An attribute from the suite's descriptor or manifest. */
  getAppProperty(key: string): string | null {
    return platform().suite.appProperty(key);
  }

  /** 1 if the permission is granted, 0 if it is denied, -1 if the user would be asked. This handset grants none. */
  checkPermission(_permission: string): number {
    return 0;
  }

  /** Asks the handset to open an address. It has nothing to open one with; an empty string cancels earlier requests. */
  platformRequest(url: string): boolean {
    if (url === '') return false;
    platform().suite.denied(url);
    throw new ConnectionNotFoundException(`The handset cannot open ${url}`);
  }
}
