import { MIDlet } from '../../../../../api/index.ts';
import { currentMachine } from '../../../../current.ts';
import { boundClass, javaException } from '../../../binding/declaration.ts';

export const midletClass = boundClass(MIDlet, 'javax/microedition/midlet/MIDlet', { modifier: 'abstract' })
  .abstract('void startApp()', 'void pauseApp()', 'void destroyApp(boolean)')
  .forward(
    'new()',
    'int checkPermission(String)',
    'String? getAppProperty(String)',
    'void notifyPaused()',
    'boolean platformRequest(String)',
    'void resumeRequest()',
  )
  .methods({
    'void notifyDestroyed()': (self) => {
      self.notifyDestroyed();
      currentMachine().scheduler.allowFarewell();
    },
  });

export const midletStateChangeException = javaException(
  'javax/microedition/midlet/MIDletStateChangeException',
  'Exception',
);
