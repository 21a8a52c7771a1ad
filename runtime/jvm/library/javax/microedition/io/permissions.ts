import type { OptionalApi } from '../../../../../../devices/schema.ts';
import { currentMachine } from '../../../../current.ts';

const STATUS = { allowed: 1, refused: 0, ask: -1 };
const CONNECTOR = 'javax.microedition.io.Connector';

/** These need no consent, since nothing leaves the handset. A suite has them if the handset has the package. */
const FREE_PERMISSIONS = new Map<string, OptionalApi>([
  [`${CONNECTOR}.file.read`, 'file-connection'],
  [`${CONNECTOR}.file.write`, 'file-connection'],
  [`${CONNECTOR}.sms`, 'messaging'],
  [`${CONNECTOR}.cbs`, 'messaging'],
  ['javax.wireless.messaging.sms.send', 'messaging'],
  ['javax.wireless.messaging.sms.receive', 'messaging'],
  ['javax.wireless.messaging.cbs.receive', 'messaging'],
]);

export function hasApi(api: OptionalApi): boolean {
  return currentMachine().system.profile.apis.includes(api);
}

/** What `MIDlet.checkPermission` answers. */
export function permissionStatus(name: string): number {
  if (name === `${CONNECTOR}.http` || name === `${CONNECTOR}.https`) {
    return STATUS[currentMachine().system.network.consent];
  }
  const api = FREE_PERMISSIONS.get(name);
  return api && hasApi(api) ? STATUS.allowed : STATUS.refused;
}
