/** Runs one suite in all the ways that a survey needs. */
import { Handset, InstallError, LaunchError, type Report, type SuiteFile } from '../../../runtime/index.ts';
import { parseInputScript } from '../input-script.ts';
import type { Interruption } from '../interruption.ts';
import { Monkey } from '../monkey.ts';
import { assets } from '../package-files.ts';
import { play } from '../play.ts';
import { encodePng } from '../png.ts';
import { chooseProfile, overridesOf, type ProfileOptions } from '../profile.ts';
import { checkSnapshots } from '../replaying.ts';
import { watchdog } from '../watchdog.ts';
import { concernsOf, hasStarted, type Observations, verdictOf } from './concerns.ts';
import { Film } from './film.ts';
import { type Examination, type Route, unexamined } from './findings.ts';
import { ScreenMeter } from './screen-use.ts';
import { type Screen, Search } from './search.ts';
import { copyOf, type Moment, Tries } from './tries.ts';
import { Witness } from './witness.ts';

const MOMENTS = 4;
/** How long each of the direction keys is held, once the search has found the screen to play on. */
const PLAY_HOLD_MS = 300;
const PLAY_REST_MS = 1200;
/** Long enough for the handset to tell that a suite which ignores the keys has stalled. */
const STALL_REST_MS = 5000;

/** It also holds the option of each setting that `run` takes. */
export interface Method extends ProfileOptions {
  seconds: number;
  seed: number;
  input?: string;
  monkey?: boolean;
  snapshots?: number;
  property?: ReadonlyMap<string, string>;
}

type Shot = Pick<Moment, 'at' | 'picture'>;

interface Seen extends Observations {
  shots: Shot[];
}

/** Yields the findings of the run that the options describe, and then better ones if there is more to try. */
export async function* examine(
  files: readonly SuiteFile[],
  method: Method,
  interruption: Interruption,
): AsyncGenerator<Examination> {
  const hardware = { assets, watchdog, seed: method.seed, profile: chooseProfile(method) };
  const handset = await Handset.open({ ...hardware, overrides: overridesOf(method) });
  try {
    const installed = await handset.install(files);
    if (installed.kind !== 'clash') await handset.launch(installed.suite.id, { attributes: method.property });
  } catch (error) {
    if (!(error instanceof InstallError || error instanceof LaunchError)) throw error;
    const cause = error instanceof InstallError ? `${error.status} ${error.statusText}` : 'It is not for the handset';
    return yield unexamined('refused', error.message, cause);
  }
  yield* new Examiner(handset, method, interruption).examine(files);
}

class Examiner {
  private readonly witness: Witness;
  private readonly tries: Tries;

  /** @param handset It has just launched the suite. */
  constructor(
    private readonly handset: Handset,
    private readonly method: Method,
    private readonly interruption: Interruption,
  ) {
    this.witness = new Witness(handset);
    this.tries = new Tries(handset, async () => {
      this.witness.listen();
      await interruption.isRequested();
    });
  }

  async *examine(files: readonly SuiteFile[]): AsyncGenerator<Examination> {
    const { handset, witness, interruption } = this;
    const { input, monkey, seed, snapshots: count } = this.method;
    const { profile } = handset;
    const { film, ...seen } = await this.run(input, monkey);
    let judgement = verdictOf(seen.report);
    if (count) {
      const departsAt = await checkSnapshots(handset.recording() as Uint8Array, files, { count, seed, interruption });
      Object.assign(seen.report, { snapshots: { count, departsAt } });
      const problem = `Restored from snapshots, the run diverges at frame ${departsAt}`;
      if (departsAt !== null) judgement = { verdict: 'departs', problem };
    }
    const describe = ({ shots, ...all }: Seen): Examination => {
      const { report, takesKeys, screenUse, search } = all;
      const missing = [...witness.missing];
      return {
        ...judgement,
        started: hasStarted(all),
        handset: { id: profile.id, name: profile.name, ...profile.screen },
        takesKeys,
        screenUse,
        sound: witness.sound,
        missing,
        search,
        concerns: concernsOf({ ...all, ...judgement, missing }),
        moments: shots.map(({ at, picture }) => ({ at, png: encodePng(picture) })),
        report,
      };
    };
    yield describe(seen);

    if (input === undefined && !monkey) {
      yield describe({ ...seen, ...(await this.search(new Search(this.tries, profile))) });
    } else if (monkey || parseInputScript(input).inputs.length > 0) {
      await handset.restore(this.tries.start.snapshot);
      yield describe({ ...seen, takesKeys: film.differsFrom((await this.run()).film) });
    }
  }

  /** Plays as `jamjar run` does. */
  private async run(input?: string, hasMonkey = false): Promise<Seen & { film: Film }> {
    const { handset, interruption, witness } = this;
    const { seconds, seed, property: attributes } = this.method;
    const [start, durationMs] = [handset.now, Math.round(seconds * 1000)];
    const monkey = hasMonkey ? new Monkey(handset, seed, handset.suites[0].id, { attributes }) : undefined;
    const [film, meter] = [new Film(), new ScreenMeter()];
    const shots: Shot[] = [];
    const unwatch = handset.watchFrames((_, picture) => {
      const [at, area] = [handset.now - start, handset.inspector.midletArea];
      film.add(picture, at);
      if (area) meter.add(picture, area);
      const isDue = shots.length < MOMENTS - 1 && at >= ((shots.length + 0.5) * durationMs) / MOMENTS;
      if (isDue) shots.push({ at, picture: copyOf(picture) });
    });
    await play(handset, { script: parseInputScript(input), durationMs, interruption, monkey });
    unwatch();
    witness.listen();
    film.endedAt = Math.floor(handset.now - start);
    shots.push({ at: film.endedAt, picture: copyOf(handset.screen) });
    const report = (monkey ?? handset).report() as Report;
    return { takesKeys: null, search: null, report, fault: handset.fault, screenUse: meter.use, shots, film };
  }

  /** Searches for play, and then plays a little from the best screen that was found. */
  private async search(search: Search): Promise<Partial<Seen>> {
    const { handset, tries } = this;
    const result = await search.run();
    if (!result) return {};
    const { place, directions } = result.best;
    const meter = new ScreenMeter();
    const measure = ({ picture, area }: Moment): void => void (area && meter.add(picture, area));
    measure(place);
    const [left, right, up, down] = directions.map((key) => `${key}+${PLAY_HOLD_MS}`);
    const restMs = result.takesKeys ? PLAY_REST_MS : STALL_REST_MS;
    const end = await tries.make(place, [right, right, down, left, left, up], restMs, measure);

    const path: Shot[] = [];
    for (let screen: Screen | null = result.best; screen; screen = screen.parent) path.unshift(screen.place);
    const { failure } = tries;
    return {
      takesKeys: result.takesKeys,
      // A screen that is nothing like play may be a form, which says less than the title does.
      ...(result.best.score > 0 && { screenUse: meter.use }),
      fault: handset.fault,
      thrown: failure ? { ...failure, ...routeTo(failure) } : undefined,
      search: { ...routeTo(end), reachedPlay: result.isPlay, tries: tries.count, screenHash: handset.screenHash },
      shots: [...new Set([path[0], path[(path.length - 1) >> 1], place, end])],
    };
  }
}

function routeTo({ script, at }: Pick<Moment, 'script' | 'at'>): Route {
  return { input: script.join(' '), seconds: at / 1000 };
}
