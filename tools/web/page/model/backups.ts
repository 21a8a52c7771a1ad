import { signal } from '@preact/signals-core';
import { type BackupContents, type BackupImport, type Export, kindOfName } from '../../../../runtime/index.ts';
import { SETTINGS } from '../../../../runtime/settings/table.ts';
import type { LibraryApi } from '../../library-protocol.ts';
import { defineMessages, language } from '../language.ts';
import { mayExport } from '../sensors/export-consent.ts';
import { throwIfRefused } from './diagnostics.ts';
import { datedName, readJamjarFile, saveBytes } from './files.ts';
import { addImportedSettings } from './imported-settings.ts';
import { messages as installerMessages } from './installer-messages.ts';
import type { Notices } from './notices.ts';
import { noticeOfOmissions } from './omissions.ts';
import { picked } from './picked-files.ts';
import type { Questions } from './questions.ts';
import type { Session } from './session.ts';
import { settingMessages } from './setting-messages.ts';
import type { SharedState } from './shared-state.ts';

const messages = defineMessages(
  {
    notExported: 'Could not export',
    incomplete: 'incomplete',
    notImported: (file: string) => `Could not import ${file}`,
    whereToImport: 'Open the game in the library, and choose Import saves.',
    notChanged: 'Could not change the saves',
    replaceQuestion: (name: string) => `Replace the saves of ${name}?`,
    otherQuestion: (name: string, owner: string) => `Give ${name} the saves of ${owner}?`,
    otherWhy:
      'They are another game’s saves. That suits the next chapter or another edition, but other games may misread them.',
    areKept: 'The saves that are replaced are kept, and you can return to them from the game’s details.',
    ends: (name: string) => `This ends ${name}.`,
    replace: 'Replace',
    imported: (name: string) => `Imported the saves of ${name}`,
    returned: 'Returned to the kept saves',
    discardQuestion: 'Discard these kept saves?',
    discardWarning: 'They cannot be brought back. Any other saves of the game stay.',
    discard: 'Discard',
    importQuestion: (file: string) => `Import ${file}?`,
    holds: (total: number, added: number) => `Games in the file: ${total}. New to this phone: ${added}.`,
    conflicts: (names: string[]) => `These have other saves here: ${names.join(', ')}.`,
    import: 'Import',
    keepMine: 'Keep my saves',
    takeTheirs: 'Use the file’s saves',
    importedFile: (file: string) => `Imported ${file}`,
    leftAlone: (names: string[]) => `These have the saves that were here: ${names.join(', ')}`,
    otherJars: (names: string[]) => `These stay at the version that was here: ${names.join(', ')}`,
    suiteSettings: (suite: string, names: string[]) =>
      `${suite} keeps its own settings, so the file’s were left out for: ${names.join(', ')}`,
    pageSettings: (names: string[]) => `These settings of the page in the file were left out: ${names.join(', ')}`,
    skipped: (count: number) => `Games left out, as this release cannot read them: ${count}`,
  },
  {
    'zh-CN': {
      notExported: '无法导出',
      incomplete: '不完整',
      notImported: (file) => `无法导入 ${file}`,
      whereToImport: '请在游戏库中打开该游戏，再选择“导入存档”。',
      notChanged: '无法更改存档',
      replaceQuestion: (name) => `替换 ${name} 的存档？`,
      otherQuestion: (name, owner) => `把 ${owner} 的存档交给 ${name}？`,
      otherWhy: '这是另一个游戏的存档。续章或其他版本可以使用，但别的游戏可能无法正确读取。',
      areKept: '被替换的存档会保留，可在游戏详情中恢复。',
      ends: (name) => `这会结束 ${name}。`,
      replace: '替换',
      imported: (name) => `已导入 ${name} 的存档`,
      returned: '已恢复保留的存档',
      discardQuestion: '丢弃这份保留的存档？',
      discardWarning: '丢弃后无法找回。游戏的其他存档不受影响。',
      discard: '丢弃',
      importQuestion: (file) => `导入 ${file}？`,
      holds: (total, added) => `文件中有 ${total} 个游戏，其中 ${added} 个本机没有。`,
      conflicts: (names) => `以下游戏在本机有不同的存档：${names.join('、')}。`,
      import: '导入',
      keepMine: '保留本机存档',
      takeTheirs: '使用文件中的存档',
      importedFile: (file) => `已导入 ${file}`,
      leftAlone: (names) => `以下游戏保留了本机的存档：${names.join('、')}`,
      otherJars: (names) => `以下游戏保持本机原有版本：${names.join('、')}`,
      suiteSettings: (suite, names) => `${suite} 保留了本机的设置，文件中的以下设置未导入：${names.join('、')}`,
      pageSettings: (names) => `文件中的以下页面设置未导入：${names.join('、')}`,
      skipped: (count) => `有 ${count} 个游戏无法读取，已跳过`,
    },
  },
);

type Suite = { id: string; name: string };

/** Exports and imports saves, and the whole handset. It asks before it replaces anything. */
export class Backups {
  /** Rises whenever any saves have been changed here. */
  readonly version = signal(0);
  private readonly notices: Notices;
  private readonly questions: Questions;

  constructor(
    private readonly session: Session,
    private readonly shared: SharedState,
  ) {
    this.notices = shared.notices;
    this.questions = shared.questions;
  }

  async exportSaves({ id, name }: Suite): Promise<void> {
    await this.export(name, 'saves', () => this.ask((library) => library.exportSaves(id)));
  }

  async exportKept({ id, name }: Suite, keptId: string): Promise<void> {
    await this.export(name, 'saves', () => this.ask((library) => library.exportKept(id, keptId)));
  }

  /** @param files A saves file, or another emulator's folder, or a zip of that. */
  importSaves({ id, name }: Suite, files: readonly File[]): Promise<void> {
    const t = messages();
    return this.change(t.notImported(picked(files[0]).path.split('/')[0]), async () => {
      const bytes = await this.readSaves(id, files);
      const present = await this.ask((library) => library.describeSaves(id));
      if (!bytes || !present) return;
      const owner = (await this.ask((library) => library.checkSaves(id, bytes)))?.otherOwner;
      const hint = this.warningFor(id);
      const isOther = owner !== undefined;
      const question = {
        title: isOther ? t.otherQuestion(name, owner) : t.replaceQuestion(name),
        text: [isOther && t.otherWhy, (!isOther || present.hasSaves) && t.areKept].filter(Boolean).join(' '),
        hint,
        choices: { replace: isOther ? t.import : t.replace },
      };
      if ((isOther || present.hasSaves || hint) && !(await this.questions.ask(question))) return;
      await this.ask((library) => library.importSaves(id, bytes));
      this.notices.show({ tone: 'good', title: t.imported(name) });
    });
  }

  /** For a saves file that is opened without choosing its game. */
  explainSaves({ name }: File): void {
    this.notices.show({ tone: 'info', title: messages().notImported(name), details: [messages().whereToImport] });
  }

  returnToKept(suiteId: string, keptId: string): Promise<void> {
    return this.change(messages().notChanged, async () => {
      await this.ask((library) => library.returnToKept(suiteId, keptId));
      this.notices.show({ tone: 'good', title: messages().returned });
    });
  }

  async discardKept(suiteId: string, keptId: string): Promise<void> {
    const t = messages();
    const question = { title: t.discardQuestion, text: t.discardWarning, choices: { discard: t.discard } };
    if (!(await this.questions.ask(question))) return;
    await this.change(t.notChanged, () => this.ask((library) => library.discardKept(suiteId, keptId)));
  }

  /** Exports both phones, whichever is selected. */
  async exportHandset(): Promise<void> {
    const { firstSession, settings, persistence } = this.shared;
    await firstSession.storeState();
    const isComplete = await this.export('Handset', 'jamjar', () =>
      firstSession.ask(({ library }) => library.exportHandset(settings.stored.peek())),
    );
    const isSecondComplete = await this.notices.attempt(messages().notExported, () => this.exportSecond());
    if (isComplete && isSecondComplete) persistence.noteExport();
  }

  importHandset(file: File): Promise<void> {
    const t = messages();
    return this.change(t.notImported(file.name), async () => {
      const bytes = await readJamjarFile(file);
      const contents = await this.ask((library) => library.compareHandset(bytes));
      if (!contents) throw new Error(installerMessages().off);
      const choice = await this.askAbout(file, contents);
      const result = choice && (await this.ask((library) => library.importHandset(bytes, choice === 'replace')));
      if (!result) return;
      for (const id of result.gotStates ?? []) this.session.forgetConsent(id);
      const leftAlone = result.conflicts.filter((name) => choice !== 'replace' || !contents.conflicts.includes(name));
      const details = [
        ...(leftAlone.length > 0 ? [t.leftAlone(leftAlone)] : []),
        ...(result.otherJars.length > 0 ? [t.otherJars(result.otherJars)] : []),
        ...(result.skipped > 0 ? [t.skipped(result.skipped)] : []),
        ...this.takeSettings(result),
      ];
      this.notices.show({ tone: details.length > 0 ? 'info' : 'good', title: t.importedFile(file.name), details });
    });
  }

  /** Resolves to whether nothing is left to export. It asks first, because browsers allow one download for each click. */
  private async exportSecond(): Promise<boolean> {
    const { firstSession } = this.shared;
    if (!(await firstSession.ask((phone) => phone.hasSecondLibrary()))) return true;
    const t = (await import('../two-players/pair-messages.ts')).pairMessages();
    const question = { title: t.exportQuestion, text: t.exportWhy, choices: { export: t.export } };
    if (!(await this.questions.ask(question))) return false;
    return this.export(t.phone(2), 'jamjar', () => firstSession.ask((phone) => phone.exportSecond()));
  }

  /** Resolves to whether a file was saved with nothing left out. */
  private async export(stem: string, extension: string, make: () => Promise<Export | null>): Promise<boolean> {
    const result = await this.notices.attempt(messages().notExported, async () => {
      const made = await make();
      return (await mayExport(this.questions, made)) ? made : null;
    });
    if (!result) return false;
    const isComplete = result.leftOut.length === 0;
    // The file's name still says so when the notice is long forgotten.
    saveBytes(result.file, datedName(isComplete ? stem : `${stem} (${messages().incomplete})`, extension));
    if (!isComplete) this.notices.show(noticeOfOmissions(result.leftOut));
    return isComplete;
  }

  /** Adds the page's settings from an import. Returns what to say of the settings, a suite's or the page's, that were left out. */
  private takeSettings({ preferences, settingsLeftOut = [] }: BackupImport): string[] {
    const { settings } = this.shared;
    const added = preferences && addImportedSettings(settings.stored.peek(), preferences);
    if (added) settings.replace(added.stored);
    const [t, names] = [messages(), settingMessages()];
    return [
      ...settingsLeftOut.map(({ suite, settings: leftOut }) =>
        t.suiteSettings(
          suite,
          leftOut.map((name) => SETTINGS[name][language.value].label),
        ),
      ),
      ...(added?.leftOut.length ? [t.pageSettings(added.leftOut.map((name) => names[name]))] : []),
    ];
  }

  private askAbout(file: File, { total, added, conflicts }: BackupContents): Promise<string | undefined> {
    const t = messages();
    const hasConflicts = conflicts.length > 0;
    return this.questions.ask<string>({
      title: t.importQuestion(file.name),
      text: `${t.holds(total, added.length)} ${hasConflicts ? t.conflicts(conflicts) : ''}`,
      hint: `${hasConflicts ? t.areKept : ''} ${this.warningFor() ?? ''}`.trim(),
      choices: hasConflicts ? { replace: t.takeTheirs, add: t.keepMine } : { add: t.import },
    });
  }

  /** Says that the running game will end: any, or only if it is of this suite. */
  private warningFor(suiteId?: string): string | undefined {
    const { running, suite } = this.session.status.peek();
    return running && (suiteId ?? suite?.id) === suite?.id ? messages().ends(running.name) : undefined;
  }

  private async readSaves(id: string, files: readonly File[]): Promise<Uint8Array | null> {
    const [first] = files;
    if (!first.webkitRelativePath && kindOfName(first.name) !== 'zip') return readJamjarFile(first);
    const result = await this.ask((library) => library.convertSaves(id, files.map(picked)));
    if (result instanceof Uint8Array) return result;
    await throwIfRefused(result);
    return null;
  }

  private async change(failure: string, task: () => Promise<unknown>): Promise<void> {
    await this.notices.attempt(failure, task);
    this.version.value++;
  }

  private ask<Result>(call: (library: LibraryApi) => Promise<Result>): Promise<Result | null> {
    return this.session.ask(({ library }) => call(library));
  }
}
