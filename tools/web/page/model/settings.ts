import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { builtInProfile, DEFAULT_PROFILE, PROFILES, type Profile, parseProfile } from '../../../../runtime/index.ts';
import { bindingsWith } from '../input/bindings.ts';
import { language, preferredLanguage } from '../language.ts';

const STORAGE_KEY = 'jamjar.settings';

const viewSchema = v.object({ turns: v.picklist([0, 1, 2, 3]), hasDiagonals: v.boolean() });
/** What the user has changed, by key or button: an action, or `null` for none. */
const changesSchema = v.optional(v.record(v.string(), v.nullable(v.string())), {});

export const storedSchema = v.object({
  version: v.literal(1),
  /** The id of a built-in profile, or `null` for the user's own. */
  device: v.nullable(v.string()),
  /** The text of the profile file that the user last loaded. */
  ownProfile: v.nullable(v.string()),
  volume: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1)), 0.7),
  muted: v.optional(v.boolean(), false),
  language: v.fallback(v.picklist(['auto', 'en', 'zh-CN']), 'auto'),
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  scaling: v.fallback(v.picklist(['whole', 'smooth']), 'whole'),
  /** What a touch device shows while a game runs. */
  layout: v.fallback(v.picklist(['game', 'handset']), 'game'),
  keyVibration: v.fallback(v.boolean(), true),
  keyboard: changesSchema,
  gamepad: changesSchema,
  /** By the suite's id. */
  views: v.optional(v.record(v.string(), viewSchema), {}),
});

export type Stored = v.InferOutput<typeof storedSchema>;

/** How one game is shown and steered. */
export type View = v.InferOutput<typeof viewSchema>;

/** The profile and locale that a handset is switched on with. With no locale it uses its profile's. */
export interface Model {
  profile: Profile;
  locale: string | undefined;
}

export const DEFAULTS = v.parse(storedSchema, { version: 1, device: DEFAULT_PROFILE.id, ownProfile: null });
export const PLAIN_VIEW: View = { turns: 0, hasDiagonals: false };

/** What the user has chosen, remembered by the browser. */
export class Settings {
  readonly stored = signal(DEFAULTS);
  readonly ownProfile = signal<Profile | null>(null);
  readonly profile = computed(
    () => builtInProfile(this.stored.value.device) ?? this.ownProfile.value ?? DEFAULT_PROFILE,
  );
  readonly model = computed<Model>(() => ({
    profile: this.profile.value,
    locale: language.value === 'en' ? undefined : language.value,
  }));
  /** From 0 to 1. */
  readonly loudness = computed(() => (this.stored.value.muted ? 0 : this.stored.value.volume));
  readonly bindings = computed(() => bindingsWith(this.stored.value));

  constructor() {
    this.load();
    // Otherwise this tab's next change would undo another's. It keeps its handset, since a new one would end its game.
    addEventListener('storage', ({ key }) => {
      const { device, ownProfile } = this.stored.peek();
      if (key === STORAGE_KEY) this.load({ device, ownProfile });
    });
    effect(() => {
      const chosen = this.stored.value.language;
      language.value = chosen === 'auto' ? preferredLanguage(navigator.languages) : chosen;
    });
  }

  change(changes: Partial<Stored>): void {
    this.stored.value = { ...this.stored.peek(), ...changes };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.stored.peek()));
    } catch (error) {
      console.warn('The settings could not be stored, so they last until the page is closed.', error);
    }
  }

  /** Replaces the settings. Their `ownProfile`, if they have one, must already have been validated. */
  replace(stored: Stored): void {
    const { ownProfile } = stored;
    batch(() => {
      if (ownProfile !== null && ownProfile !== this.stored.peek().ownProfile) this.chooseOwn(ownProfile);
      this.change(stored);
    });
  }

  choose(profile: Profile): void {
    this.change({ device: PROFILES.includes(profile) ? profile.id : null });
  }

  /** Chooses a profile from the text of its file. A failure is a `ProfileError`, and changes nothing. */
  chooseOwn(text: string): void {
    this.ownProfile.value = parseProfile(text);
    this.change({ device: null, ownProfile: text });
  }

  /** A volume of 0 mutes, and keeps the one before to come back to. */
  setVolume(volume: number): void {
    this.change(volume > 0 ? { volume, muted: false } : { muted: true });
  }

  viewOf(key: string): View {
    return this.stored.value.views[key] ?? PLAIN_VIEW;
  }

  changeView(key: string, changes: Partial<View>): void {
    this.change({ views: { ...this.stored.peek().views, [key]: { ...this.viewOf(key), ...changes } } });
  }

  private load(kept: Partial<Stored> = {}): void {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      if (text === null) return;
      const before = this.stored.peek().ownProfile;
      this.stored.value = { ...v.parse(storedSchema, JSON.parse(text)), ...kept };
      const { ownProfile } = this.stored.peek();
      if (ownProfile !== null && ownProfile !== before) this.ownProfile.value = parseProfile(ownProfile);
    } catch (error) {
      console.warn('The settings could not be read, so the defaults apply.', error);
    }
  }
}
