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
  .abstract(
    'protected void startApp() throws MIDletStateChangeException',
    'protected void pauseApp()',
    'protected void destroyApp(boolean unconditional) throws MIDletStateChangeException',
  )
  .forward(
    'protected new()',
    'final String? getAppProperty(String key)',
    'final void notifyPaused()',
    'final void resumeRequest()',
  )
  .methods({
    'final int checkPermission(String permission)': (_, name) => permissionStatus(name),
    'final boolean platformRequest(String URL) throws ConnectionNotFoundException': (_, address) =>
      platformRequest(address),
    'final void notifyDestroyed()': notifyDestroyed,
  });

export const midletStateChangeException = javaException(
  'javax/microedition/midlet/MIDletStateChangeException',
  'Exception',
);
