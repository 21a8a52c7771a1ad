import { platform } from '../../../api/core/context.ts';
import { MIDlet } from '../../../api/index.ts';
import { boundClass, javaException } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { permissionStatus } from '../io/permissions.ts';

/** The result says whether the MIDlet must exit first. An empty address cancels requests, and none is ever queued. */
export function platformRequest(address: string): boolean {
  if (address === '' || currentMachine().system.network.offerLink(address)) return false;
  throw exception('ConnectionNotFoundException', `The handset cannot open ${address}`);
}

export function notifyDestroyed(): void {
  platform().suite.notify('notifyDestroyed');
  currentMachine().scheduler.startExitGrace();
}

export const midletClass = boundClass(MIDlet, 'javax/microedition/midlet/MIDlet', { modifier: 'abstract' })
  .abstract('void startApp()', 'void pauseApp()', 'void destroyApp(boolean)')
  .forward('new()', 'String? getAppProperty(String)', 'void notifyPaused()', 'void resumeRequest()')
  .methods({
    'int checkPermission(String)': (_, name) => permissionStatus(name),
    'boolean platformRequest(String)': (_, address) => platformRequest(address),
    'void notifyDestroyed()': notifyDestroyed,
  });

export const midletStateChangeException = javaException(
  'javax/microedition/midlet/MIDletStateChangeException',
  'Exception',
);
