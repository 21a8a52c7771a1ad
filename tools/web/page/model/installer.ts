import { signal } from '@preact/signals-core';
import {
  groupFiles,
  INSTALL_LIMITS,
  type InstallOptions,
  type InstallResult,
  type SuiteFile,
} from '../../../../runtime/index.ts';
import type { InstallFailure } from '../../protocol.ts';
import type { Notice, Notices } from './notices.ts';
import type { Session } from './session.ts';

const ATTRIBUTE_MISMATCH = 905;

type Clash = Extract<InstallResult, { kind: 'clash' }>;

/** `undefined` leaves the installed suite as it is. */
export type ClashAnswer = InstallOptions['onClash'];

export type ClashQuestion = Clash & { fileName: string; answer(choice: ClashAnswer): void };

/** Installs the files that the user brings, one suite at a time, and says how each went. */
export class Installer {
  readonly question = signal<ClashQuestion | null>(null);
  private lastTask = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
  ) {}

  add(files: readonly File[]): void {
    this.inTurn(async () => {
      const readable = await Promise.all(files.map((file) => this.read(file)));
      for (const group of groupFiles(readable.flat())) this.notices.show(await this.install(group));
    });
  }

  private inTurn(task: () => Promise<void>): void {
    this.lastTask = this.lastTask.then(task).catch(reportError);
  }

  private async read(file: File): Promise<SuiteFile[]> {
    try {
      // One byte past the limit is enough for the installer to refuse a huge file.
      const bytes = new Uint8Array(await file.slice(0, INSTALL_LIMITS.archiveBytes + 1).arrayBuffer());
      return [{ name: file.name, bytes }];
    } catch {
      this.notices.show(notInstalled([file], 'It could not be read. If it is a folder, add the files inside it.'));
      return [];
    }
  }

  private async install(files: readonly SuiteFile[], options: InstallOptions = {}): Promise<Notice> {
    const outcome = await this.session.install(files, options).catch((error: Error) => error);
    if (outcome === null) return notInstalled(files, 'The phone is not running in this tab.');
    if (outcome instanceof Error) return notInstalled(files, outcome.message);
    if (outcome.kind === 'failed') return this.describeFailure(files, outcome, options);
    if (outcome.kind !== 'clash') return describeSuccess(outcome);
    const onClash = await this.ask(outcome, files[files.length - 1].name);
    if (onClash) return this.install(files, { ...options, onClash });
    return { tone: 'good', title: `${outcome.installed.name} was left as it is` };
  }

  private describeFailure(files: readonly SuiteFile[], failure: InstallFailure, options: InstallOptions): Notice {
    const notice = notInstalled(files, failure.message, `Status ${failure.status}, ${failure.statusText}`);
    if (failure.status !== ATTRIBUTE_MISMATCH || options.ignoreDescriptor) return notice;
    const run = () =>
      this.inTurn(async () => void this.notices.show(await this.install(files, { ignoreDescriptor: true })));
    return { ...notice, action: { label: 'Install the JAR alone', run } };
  }

  private async ask(clash: Clash, fileName: string): Promise<ClashAnswer> {
    const choice = await new Promise<ClashAnswer>((answer) => {
      this.question.value = { ...clash, fileName, answer };
    });
    this.question.value = null;
    return choice;
  }
}

function describeSuccess({ kind, suite, notes }: Exclude<InstallResult, Clash>): Notice {
  const title = {
    installed: `Installed ${suite.name}`,
    updated: `Updated ${suite.name} to ${suite.version}`,
    unchanged: `${suite.name} is already installed`,
  }[kind];
  return { tone: notes.length > 0 ? 'info' : 'good', title, details: notes };
}

function notInstalled(files: readonly { name: string }[], ...details: string[]): Notice {
  return { tone: 'bad', title: `Could not install ${files.map(({ name }) => name).join(' and ')}`, details };
}
