/** The Java class library. Each folder is one API, and docs/internals/extending.md says how to add one. */
import type { ApiManifest, KnownApi } from '../jvm/binding/api.ts';
import { amms } from './amms/manifest.ts';
import { bluetooth } from './bluetooth/manifest.ts';
import { cldc } from './cldc/manifest.ts';
import { crypto } from './crypto/manifest.ts';
import { fileConnection } from './file-connection/manifest.ts';
import { lg } from './lg/manifest.ts';
import { location } from './location/manifest.ts';
import { m3g } from './m3g/manifest.ts';
import { media } from './media/manifest.ts';
import { messaging } from './messaging/manifest.ts';
import { midp } from './midp/manifest.ts';
import { mmapi } from './mmapi/manifest.ts';
import { modernJava } from './modern-java/manifest.ts';
import { motorola } from './motorola/manifest.ts';
import { nokiaMessaging } from './nokia-messaging/manifest.ts';
import { nokiaTouch } from './nokia-touch/manifest.ts';
import { nokiaUi } from './nokia-ui/manifest.ts';
import { pim } from './pim/manifest.ts';
import { push } from './push/manifest.ts';
import { samsung } from './samsung/manifest.ts';
import { sensors } from './sensors/manifest.ts';
import { siemens } from './siemens/manifest.ts';
import { sprint } from './sprint/manifest.ts';
import { vodafone } from './vodafone/manifest.ts';
import { xml } from './xml/manifest.ts';

const absent = (title: string, ...prefixes: string[]): KnownApi => ({ title, prefixes });

/** The APIs that phones had, in the order in which they are shown. */
export const KNOWN_APIS: readonly KnownApi[] = [
  cldc,
  midp,
  modernJava,
  push,
  media,
  mmapi,
  fileConnection,
  pim,
  bluetooth,
  messaging,
  xml,
  absent('Web services (JSR-172)', 'javax/xml/', 'java/rmi/', 'javax/microedition/xml/'),
  crypto,
  absent('Smart cards (JSR-177)', 'javax/microedition/apdu/', 'javax/microedition/securityservice/'),
  location,
  absent('SIP (JSR-180)', 'javax/microedition/sip/'),
  m3g,
  absent('Content handlers (JSR-211)', 'javax/microedition/content/'),
  absent('Vector graphics (JSR-226)', 'javax/microedition/m2g/', 'org/w3c/dom/'),
  absent('Payment (JSR-229)', 'javax/microedition/payment/'),
  amms,
  absent('Internationalisation (JSR-238)', 'javax/microedition/global/'),
  absent('OpenGL ES (JSR-239)', 'javax/microedition/khronos/', 'java/nio/'),
  sensors,
  absent('Mascot Capsule 3D', 'com/mascotcapsule/'),
  nokiaUi,
  nokiaTouch,
  nokiaMessaging,
  absent("Nokia's other classes", 'com/nokia/'),
  siemens,
  samsung,
  motorola,
  absent("Sony Ericsson's classes", 'com/sonyericsson/'),
  lg,
  absent("BlackBerry's classes", 'net/rim/'),
  sprint,
  vodafone,
  absent("DoCoMo's classes", 'com/nttdocomo/'),
];

/** The APIs that Jamjar has. */
export const MANIFESTS: readonly ApiManifest[] = KNOWN_APIS.filter((api): api is ApiManifest => 'id' in api);
