import type { ApiManifest } from '../../jvm/binding/api.ts';

export const messaging: ApiManifest = {
  id: 'messaging',
  title: 'Messaging (JSR-120)',
  prefixes: ['javax/wireless/messaging/'],
  classes: () => import('./classes.ts'),
  schemes: ['sms', 'cbs'],
  permissions: [
    'javax.microedition.io.Connector.sms',
    'javax.microedition.io.Connector.cbs',
    'javax.wireless.messaging.sms.send',
    'javax.wireless.messaging.sms.receive',
    'javax.wireless.messaging.cbs.receive',
  ],
  // The message centre's number is from the range that is reserved for fiction.
  properties: { 'wireless.messaging.version': '1.1', 'wireless.messaging.sms.smsc': '+12025550100' },
};
