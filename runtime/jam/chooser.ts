import { mergeSettings } from '../settings/settings.ts';
import type { Preview } from './choice/previews.ts';
import { type HandsetChoice, isScreenNamed } from './choice/reasons.ts';
import type { Subject } from './choice/trial/trial-run.ts';
import type { BareHardware } from './hardware.ts';
import { type Candidate, readCandidate } from './install/candidate.ts';
import type { SuiteLibrary } from './install/library.ts';
import { suiteOf } from './install/stored-format.ts';
import type { InstalledSuite } from './suite.ts';

type Files = Subject['files'];

/** Runs the trials that complete the choice of a suite's handset, and stores their results. Their code loads on demand. */
export class Chooser {
  constructor(
    private readonly hardware: BareHardware,
    private readonly library: SuiteLibrary,
  ) {}

  /** Runs the suite's trial if one is due. If that fails, or its result cannot be stored, the next launch tries again. */
  async beforeLaunch(suite: InstalledSuite, files: Files, midlet: number): Promise<InstalledSuite> {
    if (!this.isDue(suite)) return suite;
    const choice = await this.complete(suite, files, midlet).catch(() => null);
    return choice ? this.library.setChoice(suite.id, choice).catch(() => ({ ...suite, choice })) : suite;
  }

  /** The choice that a suite would have after its first launch. */
  async forCandidate({ content, entries }: Candidate): Promise<HandsetChoice> {
    const suite = suiteOf('candidate', { ...content, copy: 1, settings: {} });
    return this.isDue(suite) ? this.complete(suite, entries, 1) : suite.choice;
  }

  /** The names of a suite's files are not stored, so a choice that came from one of them is kept. */
  async chooseAgain(suite: InstalledSuite): Promise<InstalledSuite> {
    if (isScreenNamed(suite.choice)) return suite;
    const { content, entries } = await readCandidate(await this.library.storedFiles(suite.id), {});
    const { choice } = content;
    const completed = choice.awaitsTrial ? await this.complete({ ...suite, choice }, entries, 1) : choice;
    return this.library.setChoice(suite.id, completed);
  }

  async previews(suite: InstalledSuite, midlet: number): Promise<Preview[]> {
    const { startPreviews } = await import('./choice/previews.ts');
    const files = await this.library.readFiles(suite.id);
    return startPreviews(this.subjectOf(suite, files, midlet), this.hardware.profile);
  }

  /** A trial waits for as long as the user or the host names a device or a screen. */
  private isDue({ choice, settings }: InstalledSuite): boolean {
    const { device, screen } = mergeSettings(settings, this.hardware.overrides);
    return this.hardware.trials && choice.awaitsTrial === true && !device && !screen;
  }

  private async complete(suite: InstalledSuite, files: Files, midlet: number): Promise<HandsetChoice> {
    const { chooseByTrial } = await import('./choice/trial/trial.ts');
    return chooseByTrial(this.subjectOf(suite, files, midlet));
  }

  private subjectOf(suite: InstalledSuite, files: Files, midlet: number): Subject {
    const { assets, watchdog } = this.hardware;
    return { suite, files, midlet, assets, watchdog };
  }
}
