/** The pages that list the installed suites: all titles, the builds of one, and the letters that they begin with. */
import { runsOf } from '../../kernel/sorted.ts';
import { groupByTitle, titleKeyOf } from '../install/titles.ts';
import type { InstalledSuite } from '../suite.ts';
import { back, describeHandset, iconOf, type MenuContext, openCommand, VISIT_LETTERS, visit } from './menu-context.ts';
import type { Command, Icon, Page, Row } from './page.ts';
import { isChinese, pinyinOf } from './pinyin.ts';

/** A letter that more titles than this begin with leads to a list of second letters. */
const MAX_TITLES_OF_LETTER = 40;
/** Stands for a letter, and gathers the Chinese titles whose pinyin is not known. It means "characters". */
const OTHER_CHINESE = '字';

/** There may be thousands, so a row works out what it says only when it is shown. */
class TitleRow implements Row {
  readonly key: string;
  private readonly suite: InstalledSuite;

  constructor(
    private readonly builds: readonly InstalledSuite[],
    private readonly context: MenuContext,
  ) {
    this.suite = builds[0];
    this.key = titleKeyOf(this.suite);
  }

  get icon(): Icon {
    return iconOf(this.builds.find(({ icon }) => icon) ?? this.suite);
  }

  get label(): string {
    return this.builds.length > 1 ? this.suite.title : this.suite.name;
  }

  get detail(): string {
    const { builds, suite, context } = this;
    const { messages } = context;
    if (builds.length > 1) return `${messages.buildCount(builds.length)}, ${suite.vendor}`;
    if (context.incompatibility(suite)) return messages.notForThisPhone;
    return suite.midlets.length > 1 ? `${messages.midletCount(suite.midlets.length)}, ${suite.vendor}` : suite.vendor;
  }

  get command(): Command {
    return this.builds.length > 1 ? visit({ kind: 'builds', title: this.key }) : openCommand(this.suite);
  }

  get options(): Command | undefined {
    return this.builds.length > 1 ? undefined : visit({ kind: 'options', suiteId: this.suite.id });
  }
}

export function menuPage(context: MenuContext): Page {
  const { messages, installed } = context;
  const rows: Row[] = groupByTitle(installed.list()).map((builds) => new TitleRow(builds, context));
  const jump = rows.length > 1 ? VISIT_LETTERS : undefined;
  if (installed.unreadable.size > 0) {
    const label = messages.unreadable(installed.unreadable.size);
    rows.push({ key: '', icon: 'warning', label, detail: messages.reinstall, command: visit({ kind: 'unreadable' }) });
  }
  if (rows.length > 0) return { kind: 'list', title: messages.menu, rows, chooseLabel: messages.open, jump };
  const paragraphs = [
    { style: 'heading', text: messages.empty },
    { style: 'note', text: messages.emptyAdvice },
  ] as const;
  return { kind: 'card', title: messages.menu, icon: 'jar', paragraphs };
}

/** `null` if the title no longer has several builds. The last row leads back, since the right soft key gives options. */
export function buildsPage(titleKey: string, context: MenuContext): Page | null {
  const { messages } = context;
  const builds = context.installed.buildsOf(titleKey);
  if (builds.length < 2) return null;
  const files = builds.map(({ fileName }) => fileName);
  const isUnique = (file: string) => file !== '' && files.indexOf(file) === files.lastIndexOf(file);
  const rows = builds.map(
    (suite): Row => ({
      key: suite.id,
      icon: iconOf(suite),
      label: isUnique(suite.fileName) ? suite.fileName : suite.name,
      detail: context.incompatibility(suite) ? messages.notForThisPhone : describeHandset(context.profileOf(suite)),
      command: openCommand(suite),
      options: visit({ kind: 'options', suiteId: suite.id }),
    }),
  );
  const right = back(messages);
  rows.push({ key: '', icon: 'back', ...right });
  return { kind: 'list', title: builds[0].title, rows, chooseLabel: messages.open, right };
}

/** Lists the letters that titles are under or, given one of them, the ways in which its titles start. `null` if none. */
export function lettersPage(prefix: string, { installed, messages }: MenuContext): Page | null {
  const letters = titlesByLetter(installed.list());
  const rowOf = (start: string, titles: readonly string[], isNarrowed = false): Row => ({
    key: start,
    icon: 'jump',
    label: start.toUpperCase(),
    detail: messages.titleCount(titles.length),
    command: isNarrowed ? visit({ kind: 'letters', prefix: start }) : { kind: 'jump', title: titles[0] },
  });
  const startOf = (title: string) => (isChinese(title) ? firstOf(title) : prefix + firstOf(title.slice(prefix.length)));
  const rows = prefix
    ? runsOf(letters.get(prefix) ?? [], startOf).map((titles) => rowOf(startOf(titles[0]), titles))
    : [...letters].map(([letter, titles]) =>
        rowOf(letter, titles, titles.length > MAX_TITLES_OF_LETTER || areApart(titles)),
      );
  if (rows.length === 0) return null;
  return {
    kind: 'list',
    title: messages.jump,
    rows,
    chooseLabel: messages.select,
    right: back(messages),
    isAlphabet: true,
  };
}

const firstOf = (text: string): string => /^./su.exec(text)?.[0] ?? '';

/** Titles with different first characters are not neighbours in the menu. */
const areApart = (titles: readonly string[]): boolean => firstOf(titles[0]) !== firstOf(titles[titles.length - 1]);

/** The keys of the titles, by letter. Chinese ones follow the others under their pinyin initial, as in a phone book. */
function titlesByLetter(suites: readonly InstalledSuite[]): Map<string, string[]> {
  const titles = groupByTitle(suites).map(([suite]) => titleKeyOf(suite));
  const runs = runsOf(titles, firstOf).map((run) => ({ first: firstOf(run[0]), run }));
  const chinese = runs.filter(({ first }) => isChinese(first)).map(({ first, run }) => ({ ...pinyinOf(first), run }));
  const letters = new Map(runs.filter(({ first }) => !isChinese(first)).map(({ first, run }) => [first, run]));
  for (const { initial, run } of chinese.sort((a, b) => a.order - b.order)) {
    const letter = initial ?? OTHER_CHINESE;
    letters.set(letter, (letters.get(letter) ?? []).concat(run));
  }
  return new Map([...letters].sort(([a], [b]) => (a < b ? -1 : 1)));
}
