import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { DEFAULT_PROFILE, PROFILES, type Profile, parseProfile } from '../../../../runtime/index.ts';

const STORAGE_KEY = 'jamjar.settings';

const DEFAULT_VOLUME = 0.7;

const storedSchema = v.object({
  version: v.literal(1),
  /** The id of a built-in profile, or `null` for the user's own. */
  device: v.nullable(v.string()),
  /** The text of the profile file that the user last loaded. */
  ownProfile: v.nullable(v.string()),
  volume: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1)), DEFAULT_VOLUME),
  muted: v.optional(v.boolean(), false),
});

/** What the user has chosen, remembered by the browser. */
export class Settings {
  readonly ownProfile = signal<Profile | null>(null);
  readonly profile = computed(
    () => PROFILES.find(({ id }) => id === this.device.value) ?? this.ownProfile.value ?? DEFAULT_PROFILE,
  );
  /** From 0 to 1. */
  readonly loudness = computed(() => (this.muted.value ? 0 : this.volume.value));
  private readonly volume = signal(DEFAULT_VOLUME);
  private readonly muted = signal(false);
  private readonly device = signal<string | null>(DEFAULT_PROFILE.id);
  private ownProfileText: string | null = null;

  constructor() {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      if (text === null) return;
      const { device, ownProfile, volume, muted } = v.parse(storedSchema, JSON.parse(text));
      this.device.value = device;
      this.volume.value = volume;
      this.muted.value = muted;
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

  /** A volume of 0 mutes, and keeps the one before to come back to. */
  setVolume(volume: number): void {
    if (volume > 0) this.volume.value = volume;
    this.setMuted(volume === 0);
  }

  setMuted(muted: boolean): void {
    this.muted.value = muted;
    this.save();
  }

  private save(): void {
    const stored: v.InferInput<typeof storedSchema> = {
      version: 1,
      device: this.device.value,
      ownProfile: this.ownProfileText,
      volume: this.volume.value,
      muted: this.muted.value,
    };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(stored));
    } catch (error) {
      console.warn('The settings could not be stored, so they last until the page is closed.', error);
    }
  }
}
