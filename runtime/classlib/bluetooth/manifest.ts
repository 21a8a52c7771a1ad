import type { ApiManifest } from '../../jvm/binding/api.ts';
import { MAX_PACKET_BYTES } from '../../kernel/radio.ts';

export const bluetooth: ApiManifest = {
  id: 'bluetooth',
  title: 'Bluetooth (JSR-82)',
  prefixes: ['javax/bluetooth/', 'javax/obex/'],
  classes: () => import('./classes.ts'),
  schemes: ['btspp', 'btl2cap', 'btgoep'],
  permissions: ['bluetooth.client', 'bluetooth.server', 'obex.client', 'obex.server'].map(
    (name) => `javax.microedition.io.Connector.${name}`,
  ),
  properties: {
    'bluetooth.api.version': '1.1.1',
    'bluetooth.connected.devices.max': '7',
    'bluetooth.connected.inquiry': 'true',
    'bluetooth.connected.inquiry.scan': 'true',
    'bluetooth.connected.page': 'true',
    'bluetooth.connected.page.scan': 'true',
    'bluetooth.l2cap.receiveMTU.max': `${MAX_PACKET_BYTES}`,
    'bluetooth.master.switch': 'true',
    'bluetooth.sd.attr.retrievable.max': '256',
    'bluetooth.sd.trans.max': '8',
    'obex.api.version': '1.1',
  },
};
