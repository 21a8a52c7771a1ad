import { computed, signal } from '@preact/signals-core';
import {
  areNamedAlike,
  explainChoice,
  type FoundSuite,
  type InstalledSuite,
  type InstallOptions,
  type InstallResult,
  type SkipCounts,
  type SuiteFile,
} from '../../../../runtime/index.ts';
import type { Refusal } from '../../library-protocol.ts';
import type { InstallOutcome, PhoneApi } from '../../protocol.ts';
import type { WalkUpdate } from '../../walk-protocol.ts';
import { charsetNames } from '../charsets.ts';
import { language } from '../language.ts';
import type { Backups } from './backups.ts';
import { translateNotes, translateRefusal } from './diagnostics.ts';
import { type InstallReport, summarize } from './install-summary.ts';
import { messages } from './installer-messages.ts';
import { isWideWindow } from './media-queries.ts';
import type { Notices } from './notices.ts';
import { listPicked } from './picked-files.ts';
import type { Questions } from './questions.ts';
import type { Session } from './session.ts';
import { untilStarted } from './starting.ts';

const ATTRIBUTE_MISMATCH = 905;
/** How long a batch may keep the Worker from running the menu. Drawing a frame costs more than installing a suite. */
const TURN_MS = 400;

type Clash = Extract<InstallResult, { kind: 'clash' }>;
type Success = Exclude<InstallResult, Clash>;
type Files = readonly SuiteFile[];

/** The Worker's answer to an install, and the saves that a removal of the suite kept. */
interface Attempt {
  outcome: InstallOutcome | Error;
  keptId?: string;
}

/** Installs the files that the user brings, one suite at a time, and says how each went. */
export class Installer {
  readonly progress = signal<{ name: string; done: number; total: number; stop(): void } | null>(null);
  private lastTask = Promise.resolve();
  /** The notices that report no failure and offer no choice. */
  private readonly informative: number[] = [];

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly questions: Questions,
    private readonly backups: Backups,
  ) {
    // In a narrow window, they would take half of the screen's height for the whole game.
    computed(() => session.status.value.running?.name).subscribe((game) => {
      if (game === undefined || isWideWindow.peek()) return;
      for (const id of this.informative.splice(0)) notices.dismiss(id);
    });
  }

  /** @param folders Those that were dropped. */
  add(files: readonly File[], folders: readonly FileSystemEntry[] = []): void {
    if (files.length + folders.length > 0) this.enqueue(() => this.installAll(files, folders));
  }

  private async installAll(files: readonly File[], folders: readonly FileSystemEntry[]): Promise<void> {
    const [{ name }] = [...folders, ...files];
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    const reports: InstallReport[] = [];
    let update: WalkUpdate = { step: null, skipped: {}, isOver: false };
    this.progress.value = { name, done: 0, total: 1, stop };
    try {
      const picked = await listPicked(files, folders, stopping.signal);
      for (const path of picked.unopened) reports.push(notInstalled([{ name: path }], messages().unopened));
      await untilStarted(this.session);
      await this.ask(({ walker }) => walker.start(picked.files));
      while (!update.isOver && !stopping.signal.aborted) {
        for (const done of await this.ask((phone) => this.takeTurn(phone, stopping))) {
          update = done.update;
          const { step } = update;
          if (step?.kind === 'failed') reports.push(refused([{ name: step.path }], await translateRefusal(step)));
          if (step?.kind !== 'suite' || !done.attempt) continue;
          reports.push(...(await this.conclude(step.files, optionsFor(step), done.attempt)));
        }
      }
      await this.ask(({ walker }) => walker.stop());
    } catch (error) {
      reports.push(notInstalled([{ name }], (error as Error).message));
    }
    this.report(reports, update.skipped, stopping.signal.aborted);
  }

  /** Installs suites until the turn is over. A running game must not wait, so then it is over after one. */
  private async takeTurn(
    phone: PhoneApi,
    stopping: AbortController,
  ): Promise<{ update: WalkUpdate; attempt?: Attempt }[]> {
    const { running, replay } = this.session.status.peek();
    const end = performance.now() + (running || replay ? 0 : TURN_MS);
    const steps = [];
    for (let isOver = false; !isOver; ) {
      const update = await phone.walker.next();
      const step = update.step?.kind === 'suite' ? update.step : undefined;
      if (step && steps.length === 0)
        this.progress.value = { name: step.fileName, done: step.done, total: step.total, stop: () => stopping.abort() };
      steps.push({ update, attempt: step && (await this.attempt(phone, step.files, optionsFor(step))) });
      isOver = update.isOver || stopping.signal.aborted || performance.now() >= end;
    }
    return steps;
  }

  private async attempt(phone: PhoneApi, files: Files, options: InstallOptions): Promise<Attempt> {
    const outcome = await phone.install(files, options).catch((error: Error) => error);
    if (outcome instanceof Error || (outcome.kind !== 'installed' && outcome.kind !== 'updated')) return { outcome };
    this.session.forgetConsent(outcome.suite.id);
    const latest = outcome.kind === 'installed' ? (await phone.library.listKept(outcome.suite.id)).at(0) : null;
    return { outcome, keptId: latest?.reason === 'removal' ? latest.id : undefined };
  }

  private async ask<Result>(call: (phone: PhoneApi) => Promise<Result>): Promise<Result> {
    const result = await this.session.ask(call);
    if (result === null) throw new Error(messages().off);
    return result;
  }

  private report(reports: InstallReport[], skipped: SkipCounts = {}, wasStopped = false): void {
    const id = this.notices.show(summarize(reports, skipped, wasStopped));
    if (reports.every(({ tone, action }) => tone !== 'bad' && !action)) this.informative.push(id);
  }

  /** Resolves once the files that have been added so far are installed or refused. */
  untilDone(): Promise<void> {
    return this.lastTask;
  }

  private enqueue(task: () => Promise<void>): void {
    this.lastTask = this.lastTask
      .then(task)
      .catch(reportError)
      .then(() => {
        this.progress.value = null;
      });
  }

  private again(files: Files, options: InstallOptions): void {
    this.enqueue(async () => this.report(await this.install(files, options)));
  }

  private async install(files: Files, options: InstallOptions = {}): Promise<InstallReport[]> {
    await untilStarted(this.session);
    const attempt = await this.ask((phone) => this.attempt(phone, files, options)).catch((outcome: Error) => ({
      outcome,
    }));
    return this.conclude(files, options, attempt);
  }

  /** There is one report, unless the files turn out not to belong together. */
  private async conclude(
    files: Files,
    options: InstallOptions,
    { outcome, keptId }: Attempt,
  ): Promise<InstallReport[]> {
    if (outcome instanceof Error) return [notInstalled(files, outcome.message)];
    if (outcome.kind === 'failed') {
      const [jad, jar] = files;
      const isWrongGuess = outcome.status === ATTRIBUTE_MISMATCH && jar && !areNamedAlike(jad, jar);
      if (isWrongGuess) return [...(await this.install([jad])), ...(await this.install([jar], options))];
      const report = refused(files, await translateRefusal(outcome));
      if (outcome.status !== ATTRIBUTE_MISMATCH || options.ignoreDescriptor) return [report];
      const run = () => this.again(files, { ...options, ignoreDescriptor: true });
      return [{ ...report, action: { label: messages().jarAlone, run } }];
    }
    if (outcome.kind !== 'clash') {
      if (keptId) this.offerKeptSaves(outcome.suite, keptId);
      return [await this.describeSuccess(files, outcome, options)];
    }
    const onClash = await this.askAbout(outcome, files[files.length - 1].name);
    if (onClash) return this.install(files, { ...options, onClash });
    return [{ kind: 'left', tone: 'good', title: messages().left(outcome.installed.name) }];
  }

  private async describeSuccess(files: Files, result: Success, options: InstallOptions): Promise<InstallReport> {
    const { kind, suite, diagnostics } = result;
    const notes = await translateNotes(result.notes, diagnostics);
    const t = messages();
    const isPlain = notes.length === 0 && Object.keys(suite.choice.settings).length === 0;
    const details = [explainChoice(suite.choice, language.peek()), ...notes].filter(Boolean);
    const title = t[kind](suite.name, suite.version);
    const notice: InstallReport = { kind, tone: isPlain ? 'good' : 'info', title, details };
    // The user's first choice of character set may be wrong, so the choice is offered again.
    if (!options.charset && !diagnostics.some(({ code }) => code === 'notUtf8')) return notice;
    const run = async () => {
      const question = { title: t.charsetQuestion, text: t.charsetWhy, choices: charsetNames(), isList: true };
      const charset = await this.questions.ask(question);
      if (charset) this.again(files, { ignoreDescriptor: options.ignoreDescriptor, charset });
    };
    return { ...notice, tone: 'info', action: { label: t.chooseCharset, run } };
  }

  private offerKeptSaves({ id, name }: InstalledSuite, keptId: string): void {
    const action = { label: messages().returnToKept, run: () => void this.backups.returnToKept(id, keptId) };
    this.notices.show({ tone: 'info', topic: `kept saves ${id}`, title: messages().hasKeptSaves(name), action });
  }

  private askAbout(clash: Clash, fileName: string): Promise<InstallOptions['onClash']> {
    const { installed, incoming, relation, isDifferentSuite } = clash;
    const t = messages();
    const { running, suite } = this.session.status.peek();
    const ending = running && suite?.id === installed.id ? ` ${t.ends(running.name)}` : '';
    const [keepBoth, update] = [{ 'keep-both': t.keepBoth }, { update: t.update }];
    return this.questions.ask({
      title: t.unchanged(installed.name),
      text: isDifferentSuite
        ? t.differentSuite(fileName)
        : t.clash(fileName, incoming.version, t[relation](installed.version), installed.vendor),
      hint: (isDifferentSuite ? t.differentSuiteHint : t.clashHint) + ending,
      choices: isDifferentSuite ? { ...update, ...keepBoth } : { ...keepBoth, ...update },
    });
  }
}

/** When there are several suites, a clash asks nothing, and both are kept. */
const optionsFor = ({ isAlone }: FoundSuite): InstallOptions => (isAlone ? {} : { onClash: 'keep-both' });

function refused(files: readonly { name: string }[], { message, status, statusText }: Refusal): InstallReport {
  return notInstalled(files, message, messages().status(status, statusText));
}

function notInstalled(files: readonly { name: string }[], ...details: string[]): InstallReport {
  return { kind: 'failed', tone: 'bad', title: messages().failed(files.map(({ name }) => name)), details };
}
