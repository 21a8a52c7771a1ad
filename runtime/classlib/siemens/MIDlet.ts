import { platform } from '../../api/core/context.ts';
import { javaClass, javaException } from '../../jvm/binding/declaration.ts';
import { notifyDestroyed, platformRequest } from '../midp/midlet/MIDlet.ts';

/** Static forms of the methods of MIDP's `MIDlet`. */
export const siemensMidletClass = javaClass('com/siemens/mp/MIDlet').methods({
  'new()': () => {},
  'static String? getAppProperty(String key)': (name) => platform().suite.appProperty(name),
  'static void notifyPaused()': () => platform().suite.notify('notifyPaused'),
  'static void notifyDestroyed()': notifyDestroyed,
  'static boolean platformRequest(String locator) throws ConnectionNotFoundException, NotAllowedException':
    platformRequest,
  'static String[] getSupportedProtocols()': () => ['http'],
});

export const notAllowedException = javaException('com/siemens/mp/NotAllowedException', 'Exception');
