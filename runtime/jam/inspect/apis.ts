/** The APIs that phones had, each with the starts of its classes' names. The longest start that fits a class counts. */
const APIS: Record<string, readonly string[]> = {
  CLDC: ['java/io/', 'java/lang/', 'java/util/'],
  MIDP: ['lcdui/', 'midlet/', 'rms/', 'io/', 'pki/'].map(standard),
  'Media (MIDP, JSR-135)': [standard('media/')],
  'Files (JSR-75)': [standard('io/file/')],
  'Contacts and calendar (JSR-75)': [standard('pim/')],
  'Bluetooth (JSR-82)': ['javax/bluetooth/', 'javax/obex/'],
  'Messaging (JSR-120)': ['javax/wireless/messaging/'],
  'Web services (JSR-172)': ['javax/xml/', 'org/xml/sax/', 'java/rmi/', standard('xml/')],
  'Security (JSR-177)': ['java/security/', 'javax/crypto/', standard('apdu/'), standard('securityservice/')],
  'Location (JSR-179)': [standard('location/')],
  'SIP (JSR-180)': [standard('sip/')],
  '3D graphics (JSR-184)': [standard('m3g/')],
  'Content handlers (JSR-211)': [standard('content/')],
  'Vector graphics (JSR-226)': [standard('m2g/'), 'org/w3c/dom/'],
  'Payment (JSR-229)': [standard('payment/')],
  'Advanced media (JSR-234)': [standard('amms/')],
  'Internationalisation (JSR-238)': [standard('global/')],
  'OpenGL ES (JSR-239)': [standard('khronos/'), 'java/nio/'],
  'Sensors (JSR-256)': [standard('sensor/')],
  'Mascot Capsule 3D': ['com/mascotcapsule/'],
  'Nokia UI and sound': ['com/nokia/mid/ui/', 'com/nokia/mid/sound/'],
  "Nokia's other classes": ['com/nokia/'],
  "Siemens's classes": ['com/siemens/'],
  "Samsung's classes": ['com/samsung/'],
  "Motorola's classes": ['com/motorola/'],
  "Sony Ericsson's classes": ['com/sonyericsson/'],
  "LG's classes": ['mmpp/'],
  "BlackBerry's classes": ['net/rim/'],
  "Sprint's classes": ['com/sprintpcs/'],
  "Vodafone's classes": ['com/vodafone/', 'com/jblend/', 'com/j_phone/'],
  "DoCoMo's classes": ['com/nttdocomo/'],
};

function standard(name: string): string {
  return `javax/microedition/${name}`;
}

export const API_NAMES: readonly string[] = Object.keys(APIS);

const PREFIXES = Object.entries(APIS)
  .flatMap(([api, prefixes]) => prefixes.map((prefix) => ({ api, prefix })))
  .sort((a, b) => b.prefix.length - a.prefix.length);

/** The API that a class belongs to, if it is one that any phone had. */
export function apiOf(className: string): string | undefined {
  return PREFIXES.find(({ prefix }) => className.startsWith(prefix))?.api;
}
