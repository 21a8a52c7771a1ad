import { platform } from '../../../api/core/context.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { checkedName } from './Connector.ts';

function checkMidlet(className: string | null): void {
  for (let n = 1; ; n++) {
    const entry = platform().suite.appProperty(`MIDlet-${n}`);
    if (entry === null) throw exception('ClassNotFoundException', `${className} is not a MIDlet of this suite`);
    if (entry.split(',').at(-1)?.trim() === className) return;
  }
}

/** The registry of a handset that can launch nothing by itself, and so is always empty. */
export const pushRegistryClass = javaClass('javax/microedition/io/PushRegistry').methods({
  'static void registerConnection(String? connection, String? midlet, String? filter) throws ClassNotFoundException, IOException':
    (connection, midlet, filter) => {
      const address = checkedName(connection);
      if (filter === null) throw exception('IllegalArgumentException', 'The filter is null');
      checkMidlet(midlet);
      platform().suite.denied(address);
      throw exception('ConnectionNotFoundException', 'The handset does not take pushed connections');
    },
  'static long registerAlarm(String? midlet, long time) throws ClassNotFoundException, ConnectionNotFoundException': (
    midlet,
  ) => {
    checkMidlet(midlet);
    throw exception('ConnectionNotFoundException', 'The handset does not launch MIDlets at set times');
  },
  'static boolean unregisterConnection(String? connection)': () => false,
  'static String[] listConnections(boolean available)': () => [],
  'static String? getMIDlet(String? connection)': () => null,
  'static String? getFilter(String? connection)': () => null,
});
