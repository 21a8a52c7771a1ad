import type { ApiManifest } from '../../jvm/binding/api.ts';

export const nokiaMessaging: ApiManifest = {
  id: 'nokia-messaging',
  title: "Nokia's SMS classes",
  prefixes: ['com/nokia/mid/messaging/'],
  classes: () => import('./classes.ts'),
  schemes: ['com.nokia.sms'],
};
