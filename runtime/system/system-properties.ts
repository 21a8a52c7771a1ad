import type { OptionalApi, Profile } from '../../devices/schema.ts';

const CARD = 'file:///E:/';

/** The properties by which suites tell that an optional package is there. */
const API_PROPERTIES: Partial<Record<OptionalApi, Record<string, string>>> = {
  'file-connection': {
    'microedition.io.file.FileConnection.version': '1.0',
    'file.separator': '/',
    'fileconn.dir.memorycard.name': 'Memory card',
    'fileconn.dir.roots.names': 'Memory card',
    ...Object.fromEntries(
      ['memorycard', 'private', 'photos', 'graphics', 'music', 'tones', 'videos', 'recordings'].map((use) => [
        `fileconn.dir.${use}`,
        CARD,
      ]),
    ),
  },
  // A number that is set aside for fiction.
  messaging: { 'wireless.messaging.version': '1.1', 'wireless.messaging.sms.smsc': '+12025550100' },
  sensors: { 'microedition.sensor.version': '1.2' },
};

/** What `System.getProperty` answers on a handset. */
export function systemProperties(profile: Profile, locale: string, charset?: string): ReadonlyMap<string, string> {
  return new Map(
    Object.entries({
      'microedition.configuration': `CLDC-${profile.cldc}`,
      'microedition.profiles': `MIDP-${profile.midp}`,
      'microedition.platform': 'j2me',
      'microedition.encoding': 'ISO-8859-1',
      'supports.mixing': 'true',
      'supports.audio.capture': 'false',
      'supports.video.capture': 'false',
      'supports.recording': 'false',
      ...Object.fromEntries(profile.apis.flatMap((api) => Object.entries(API_PROPERTIES[api] ?? {}))),
      ...profile.properties,
      'microedition.locale': locale,
      ...(charset && { 'microedition.encoding': charset }),
    }),
  );
}
