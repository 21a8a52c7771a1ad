import type { Failure } from '../../kernel/trace.ts';
import type { InstalledSuite, MidletEntry } from '../suite.ts';
import type { Command, Icon, Page, Paragraph, Place, Row, SoftKey } from './page.ts';
import type { Words } from './words.ts';

/** What the screens know of the installed suites, and the words to tell of them in. */
export interface Shelf {
  readonly words: Words;
  readonly suites: readonly InstalledSuite[];
  readonly unreadableCount: number;
  incompatibility(suite: InstalledSuite): string | null;
}

const GO_BACK: Command = { kind: 'back' };
const back = (words: Words): SoftKey => ({ label: words.back, command: GO_BACK });
const dismissable = (words: Words) => ({
  left: { label: words.ok, command: GO_BACK },
  right: back(words),
  fire: GO_BACK,
});

const visit = (place: Place): Command => ({ kind: 'visit', place });
const iconOf = ({ icon, name }: InstalledSuite): Icon => ({ file: icon, name });

/** Leaves out the paragraphs that have no text. */
function paragraphs(...all: [style: Paragraph['style'], text: string | null | undefined][]): Paragraph[] {
  return all.flatMap(([style, text]) => (text ? [{ style, text }] : []));
}

function opening({ id, midlets }: InstalledSuite): Command {
  return midlets.length > 1 ? visit({ kind: 'midlets', suiteId: id }) : { kind: 'launch', suiteId: id, midlet: 1 };
}

export function menuPage(shelf: Shelf): Page {
  const { words } = shelf;
  const rows = shelf.suites.map((suite): Row => {
    const about =
      suite.midlets.length > 1 ? `${words.midletCount(suite.midlets.length)}, ${suite.vendor}` : suite.vendor;
    return {
      key: suite.id,
      icon: iconOf(suite),
      label: suite.name,
      detail: shelf.incompatibility(suite) ? words.notForThisPhone : about,
      command: opening(suite),
      options: visit({ kind: 'options', suiteId: suite.id }),
    };
  });
  if (shelf.unreadableCount > 0) {
    const label = words.unreadable(shelf.unreadableCount);
    rows.push({ key: '/', icon: 'warning', label, detail: words.reinstall, command: visit({ kind: 'unreadable' }) });
  }
  if (rows.length > 0) return { kind: 'list', title: words.menu, rows, chooseLabel: words.open };
  const advice = paragraphs(['heading', words.empty], ['note', words.emptyAdvice]);
  return { kind: 'card', title: words.menu, icon: 'jar', paragraphs: advice };
}

/** `null` if the place belongs to a suite that is no longer there. */
export function placePage(place: Place, shelf: Shelf): Page | null {
  const { words } = shelf;
  if (place.kind === 'crash') return crashPage(place.midletName, place.failure, words);
  if (place.kind === 'problem') return problemPage(words.problem, place.message, words);
  if (place.kind === 'unreadable')
    return problemPage(words.unreadable(shelf.unreadableCount), words.unreadableAdvice, words);
  const suite = shelf.suites.find(({ id }) => id === place.suiteId);
  return suite ? SUITE_PAGES[place.kind](suite, shelf) : null;
}

const SUITE_PAGES = {
  midlets: midletsPage,
  options: optionsPage,
  details: detailsPage,
  removal: removalPage,
  removalBySoftKey: removalBySoftKeyPage,
  removalChoice: removalChoicePage,
};

function midletsPage(suite: InstalledSuite, { words }: Shelf): Page {
  const rows = suite.midlets.map(
    ({ name, icon }, index): Row => ({
      key: String(index),
      icon: { file: icon, name },
      label: name,
      command: { kind: 'launch', suiteId: suite.id, midlet: index + 1 },
    }),
  );
  return { kind: 'list', title: suite.name, rows, chooseLabel: words.open, right: back(words) };
}

function optionsPage(suite: InstalledSuite, { words }: Shelf): Page {
  const suiteId = suite.id;
  const rows: Row[] = [
    { key: 'open', icon: 'open', label: words.open, command: opening(suite) },
    { key: 'details', icon: 'details', label: words.details, command: visit({ kind: 'details', suiteId }) },
    {
      key: 'remove',
      icon: 'remove',
      label: words.remove,
      command: visit({ kind: 'removal', suiteId }),
      softKeyCommand: visit({ kind: 'removalBySoftKey', suiteId }),
    },
  ];
  return { kind: 'list', title: suite.name, rows, chooseLabel: words.select, right: back(words) };
}

function detailsPage(suite: InstalledSuite, shelf: Shelf): Page {
  const { words } = shelf;
  const { attributes } = suite;
  const needs = ['MicroEdition-Profile', 'MicroEdition-Configuration'].flatMap((name) => attributes.get(name) || []);
  const facts = [
    [words.vendor, suite.vendor],
    [words.version, suite.version],
    [words.size, words.fileSize(suite.jarBytes)],
    [words.needs, needs.join(', ')],
    [words.midlets, suite.midlets.map(({ name }) => name).join(', ')],
  ];
  const text = [
    ...paragraphs(['heading', suite.name], ['error', shelf.incompatibility(suite)]),
    ...paragraphs(['body', attributes.get('MIDlet-Description')]),
    ...facts.flatMap(([label, value]) => (value ? paragraphs(['label', label], ['value', value]) : [])),
  ];
  return {
    kind: 'article',
    title: words.details,
    icon: iconOf(suite),
    paragraphs: text,
    right: back(words),
    fire: GO_BACK,
  };
}

function removalPage(suite: InstalledSuite, { words }: Shelf): Page {
  return {
    kind: 'card',
    title: words.remove,
    icon: iconOf(suite),
    paragraphs: paragraphs(
      ['heading', words.removeQuestion(suite.name)],
      ['note', words.savesAreKept],
      ['body', suite.attributes.get('MIDlet-Delete-Confirm')],
    ),
    left: { label: words.remove, command: { kind: 'remove', suiteId: suite.id } },
    right: { label: words.cancel, command: GO_BACK },
  };
}

/** The key that opened a question must not answer it, or a double press would. So here it leads on to a list. */
function removalBySoftKeyPage(suite: InstalledSuite, shelf: Shelf): Page {
  const left = { label: shelf.words.next, command: visit({ kind: 'removalChoice', suiteId: suite.id }) };
  return { ...removalPage(suite, shelf), left };
}

function removalChoicePage(suite: InstalledSuite, { words }: Shelf): Page {
  const rows: Row[] = [
    { key: 'cancel', icon: iconOf(suite), label: words.cancel, command: GO_BACK },
    { key: 'remove', icon: 'remove', label: words.remove, command: { kind: 'remove', suiteId: suite.id } },
  ];
  return { kind: 'list', title: words.removeQuestion(suite.name), rows, chooseLabel: words.select, right: back(words) };
}

function crashPage(midletName: string, { exception, message, stack }: Failure, words: Words): Page {
  const text = [
    ...paragraphs(['heading', words.crashed(midletName)], ['error', exception], ['body', message]),
    ...stack.flatMap((frame) => paragraphs(['code', words.stackFrame(frame)])),
  ];
  return { kind: 'article', title: words.crash, icon: 'error', paragraphs: text, ...dismissable(words) };
}

function problemPage(title: string, message: string, words: Words): Page {
  return { kind: 'card', title, icon: 'warning', paragraphs: paragraphs(['body', message]), ...dismissable(words) };
}

export function midletPage(
  stage: 'starting' | 'paused',
  suite: InstalledSuite,
  midlet: MidletEntry,
  words: Words,
): Page {
  const isOnly = suite.midlets.length === 1;
  const page: Page = {
    kind: 'card',
    title: suite.name,
    icon: isOnly ? iconOf(suite) : { file: midlet.icon, name: midlet.name },
    paragraphs: paragraphs(['heading', isOnly ? suite.name : midlet.name], ['note', words[stage]]),
  };
  if (stage === 'starting') return page;
  const left: SoftKey = { label: words.resume, command: { kind: 'resume' } };
  return { ...page, left, fire: left.command, right: { label: words.end, command: { kind: 'end' } } };
}

export function callPage(words: Words): Page {
  return {
    kind: 'card',
    dark: true,
    title: '',
    icon: 'call',
    paragraphs: paragraphs(['heading', words.incomingCall], ['note', words.caller]),
    right: { label: words.hangUp, command: { kind: 'hangup' } },
  };
}
