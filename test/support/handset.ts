import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Handset } from '../../runtime/index.ts';
import { parseInputScript } from '../../tools/cli/input-script.ts';
import { chooseProfile } from '../../tools/cli/profile.ts';
import { listFixtures, readSettings } from '../../tools/fixtures/cases.ts';
import { assets } from './assets.ts';

const DEFAULT_SECONDS = { jvm: 60, suites: 10 };

/** The fixture with a title such as `suites/hello`. */
export function fixtureNamed(title) {
  const fixture = listFixtures().find(({ kind, name }) => `${kind}/${name}` === title);
  if (!fixture) throw new Error(`There is no fixture named ${title}`);
  return fixture;
}

/** A new handset, set up as the fixture's case.json says, with the fixture installed. */
export async function handsetWith(fixture, options = {}) {
  const settings = readSettings(fixture);
  const handset = await Handset.open({
    assets,
    profile: chooseProfile(settings),
    locale: settings.locale,
    trials: false,
    ...options,
  });
  await handset.install([{ name: 'suite.jar', bytes: new Uint8Array(readFileSync(join(fixture.dir, 'suite.jar'))) }]);
  return handset;
}

/** A fixture's run, from its launch until its MIDlet ends or its time is up. */
export class FixtureRun {
  events = [];

  /** @param options Those of `Handset.open`, and `slice`: the bytecodes in a thread's turn, which no host may choose. */
  static async launch(fixture, { slice, ...options } = {}) {
    const { input, seconds = DEFAULT_SECONDS[fixture.kind] } = readSettings(fixture);
    const run = new this(fixture, options, seconds * 1000);
    await run.switchOn();
    await run.handset.launch(run.handset.suites[0].id);
    if (slice) Object.assign(run.handset.hardware.clock, { slice, fuel: slice });
    for (const { at, input: event } of parseInputScript(input).inputs) run.handset.send(event, at);
    return run;
  }

  constructor(fixture, options, endMs) {
    Object.assign(this, { fixture, options, endMs });
  }

  get isOver() {
    return !this.handset.running || this.handset.now >= this.endMs;
  }

  /** All that can be seen of the run from outside. */
  get result() {
    const printed = this.events.filter(({ kind, stream }) => kind === 'output' && stream === 'out');
    return { output: printed.map(({ text }) => text).join(''), report: this.handset.report(), events: this.events };
  }

  async advance(ms) {
    if (!this.isOver) await this.handset.advance(Math.min(ms, this.endMs - this.handset.now), { stopAtEnd: true });
  }

  async finish() {
    await this.advance(this.endMs);
    return this.result;
  }

  /** Continues in another handset, which has nothing of this one but a snapshot. */
  async moveToFreshHandset() {
    const snapshot = this.handset.snapshot();
    await this.switchOn();
    await this.handset.restore(snapshot);
  }

  async switchOn() {
    this.handset = await handsetWith(this.fixture, this.options);
    // A jump is the host's doing, and no part of the run.
    this.handset.subscribe((event) => event.kind !== 'jump' && this.events.push(event));
  }
}
