import type { Failure, HandsetOptions, Key, TraceEvent } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import { chooseProfile, overridesOf, type ProfileOptions } from '../cli/profile.ts';
import { watchdog } from '../cli/watchdog.ts';
import { type PackedSuite, packSuite } from '../pack/pack-suite.ts';
import { Handset } from './handset.ts';

export interface LaunchSuiteOptions
  extends Pick<HandsetOptions, 'locale' | 'phoneId' | 'seed' | 'storage' | 'utcOffsetMinutes'>,
    ProfileOptions {
  /** The `n` of `MIDlet-n`. Default 1. */
  midlet?: number;
  /** Values for `getAppProperty`, which override the suite's own. */
  attributes?: Record<string, string>;
  /** Lets the MIDlet crash, or leave an error uncaught, without failing the test. */
  allowFailures?: boolean;
}

/**
 * Installs a suite on a new handset and launches it. No time has passed when this resolves.
 * @param suite Its folder, or what `packSuite` made of that.
 */
export function launchSuite(suite: string | PackedSuite, options: LaunchSuiteOptions = {}): Promise<TestHandset> {
  return TestHandset.running(suite, options);
}

/** A handset that logs what its MIDlet does. Its `advance` rejects with any error that the MIDlet lets escape. */
export class TestHandset extends Handset {
  /** Every event since the handset was switched on. */
  readonly events: TraceEvent[] = [];
  private allowsFailures = false;

  /** @internal */
  static async running(suite: string | PackedSuite, options: LaunchSuiteOptions): Promise<TestHandset> {
    const { phoneId, seed, storage, utcOffsetMinutes, midlet, attributes = {}, allowFailures = false } = options;
    const profile = chooseProfile(options);
    const { files } = typeof suite === 'string' ? await packSuite(suite, { profile }) : suite;
    const hardware = { assets, watchdog, profile, overrides: overridesOf(options), seed, storage, utcOffsetMinutes };
    const handset = new TestHandset(...(await TestHandset.partsFor({ ...hardware, phoneId })));
    handset.allowsFailures = allowFailures;
    handset.subscribe((event) => handset.events.push(event));
    const result = await handset.install(files, { onClash: 'update' });
    const { id } = result.kind === 'clash' ? result.installed : result.suite;
    await handset.launch(id, { midlet, attributes: new Map(Object.entries(attributes)) });
    return handset;
  }

  /** What the MIDlet has written with `console.log`. */
  get output(): string {
    return this.events.map((event) => (event.kind === 'output' && event.stream === 'out' ? event.text : '')).join('');
  }

  /** The MIDlet's changes of state, each like `startApp: Active`. */
  get transitions(): string[] {
    return this.events.flatMap((event) => (event.kind === 'transition' ? `${event.cause}: ${event.to}` : []));
  }

  override async advance(ms: number, options?: { stopAtEnd?: boolean }): Promise<void> {
    const heard = this.events.length;
    await super.advance(ms, options);
    const failure = this.events.slice(heard).map(failureIn).find(Boolean);
    if (!failure || this.allowsFailures) return;
    const { exception, message, stack } = failure;
    throw new Error([`The MIDlet threw ${exception}${message ? `: ${message}` : ''}`, ...stack].join('\n  in '));
  }

  /** Holds keys down while time passes. They are released when time next advances. */
  hold(keys: Key | readonly Key[], ms: number): Promise<void> {
    for (const key of [keys].flat()) this.press(key, { holdMs: ms });
    return this.advance(ms);
  }
}

function failureIn(event: TraceEvent): Failure | undefined {
  if (event.kind === 'uncaught') return event;
  return event.kind === 'transition' ? event.failure : undefined;
}
