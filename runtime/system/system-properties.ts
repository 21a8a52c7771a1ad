import type { Profile } from '../../devices/schema.ts';

/** What `System.getProperty` answers on a handset. */
export function systemProperties(profile: Profile, locale: string): ReadonlyMap<string, string> {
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
      ...profile.properties,
      'microedition.locale': locale,
    }),
  );
}
