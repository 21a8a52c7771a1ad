import { currentMachine } from '../../../jvm/current.ts';

const STATUS = { allowed: 1, refused: 0, ask: -1 };
const NETWORK = ['javax.microedition.io.Connector.http', 'javax.microedition.io.Connector.https'];

/** What `MIDlet.checkPermission` answers. */
export function permissionStatus(name: string): number {
  const { library, system } = currentMachine();
  if (NETWORK.includes(name)) return STATUS[system.network.consent];
  return library.apis.some(({ manifest }) => manifest.permissions?.includes(name)) ? STATUS.allowed : STATUS.refused;
}
