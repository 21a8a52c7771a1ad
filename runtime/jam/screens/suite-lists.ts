/** The pages that list the installed suites: all titles, the builds of one, and the letters that they begin with. */
import { runsOf } from '../../kernel/sorted.ts';
import { groupByTitle, titleKeyOf } from '../install/titles.ts';
import type { InstalledSuite } from '../suite.ts';
import { back, describeHandset, iconOf, type MenuContext, openCommand, VISIT_LETTERS, visit } from './menu-context.ts';
import type { Command, Icon, Page, Row } from './page.ts';

/** A letter that more titles than this begin with leads to a list of second letters. */
const MAX_TITLES_OF_LETTER = 40;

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

/** Lists each way in which titles go on from a prefix by one character. `null` if no title has the prefix. */
export function lettersPage(prefix: string, { installed, messages }: MenuContext): Page | null {
  const keys = groupByTitle(installed.list()).map(([suite]) => titleKeyOf(suite));
  const startOf = (key: string) => prefix + (/^./su.exec(key.slice(prefix.length))?.[0] ?? '');
  const groups = runsOf(
    keys.filter((key) => key.startsWith(prefix)),
    startOf,
  );
  const rows = groups.map((titles): Row => {
    const start = startOf(titles[0]);
    const isNarrowed = prefix === '' && titles.length > MAX_TITLES_OF_LETTER;
    return {
      key: start,
      icon: 'jump',
      label: start.toUpperCase(),
      detail: messages.titleCount(titles.length),
      command: isNarrowed ? visit({ kind: 'letters', prefix: start }) : { kind: 'jump', title: titles[0] },
    };
  });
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
