import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { DEFAULT_PROFILE, PROFILES, type Profile, parseProfile } from '../../../../runtime/index.ts';

const STORAGE_KEY = 'jamjar.settings';

const storedSchema = v.object({
  version: v.literal(1),
  /** The id of a built-in profile, or `null` for the user's own. */
  device: v.nullable(v.string()),
  /** The text of the profile file that the user last loaded. */
  ownProfile: v.nullable(v.string()),
});

/** What the user has chosen, remembered by the browser. */
export class Settings {
  readonly ownProfile = signal<Profile | null>(null);
  readonly profile = computed(
    () => PROFILES.find(({ id }) => id === this.device.value) ?? this.ownProfile.value ?? DEFAULT_PROFILE,
  );
  private readonly device = signal<string | null>(DEFAULT_PROFILE.id);
  private ownProfileText: string | null = null;

  constructor() {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      if (text === null) return;
      const { device, ownProfile } = v.parse(storedSchema, JSON.parse(text));
      this.device.value = device;
      this.ownProfileText = ownProfile;
      if (ownProfile !== null) this.ownProfile.value = parseProfile(ownProfile);
    } catch (error) {
      console.warn('The settings could not be read, so the defaults apply.', error);
    }
  }

  choose(profile: Profile): void {
    this.device.value = PROFILES.includes(profile) ? profile.id : null;
    this.save();
  }

  /** Chooses a profile from the text of its file. A failure is a `ProfileError`, and changes nothing. */
  chooseOwn(text: string): void {
    const profile = parseProfile(text);
    this.ownProfileText = text;
    this.ownProfile.value = profile;
    this.choose(profile);
  }

  private save(): void {
    const stored: v.InferInput<typeof storedSchema> = {
      version: 1,
      device: this.device.value,
      ownProfile: this.ownProfileText,
    };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(stored));
    } catch (error) {
      console.warn('The settings could not be stored, so they last until the page is closed.', error);
    }
  }
}
