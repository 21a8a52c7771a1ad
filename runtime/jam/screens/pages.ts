import type { Failure } from '../../kernel/trace.ts';
import type { InstalledSuite, MidletEntry } from '../suite.ts';
import type { Command, Icon, Page, Paragraph, Place, Row, SoftKey } from './page.ts';
import { WORDS } from './words.ts';

/** What the screens know of the installed suites. */
export interface Shelf {
  readonly suites: readonly InstalledSuite[];
  readonly unreadableCount: number;
  incompatibility(suite: InstalledSuite): string | null;
}

const GO_BACK: Command = { kind: 'back' };
const BACK: SoftKey = { label: WORDS.back, command: GO_BACK };
const DISMISSABLE = { left: { label: WORDS.ok, command: GO_BACK }, right: BACK, fire: GO_BACK };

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
  const rows = shelf.suites.map((suite): Row => {
    const about =
      suite.midlets.length > 1 ? `${WORDS.midletCount(suite.midlets.length)}, ${suite.vendor}` : suite.vendor;
    return {
      key: suite.id,
      icon: iconOf(suite),
      label: suite.name,
      detail: shelf.incompatibility(suite) ? WORDS.notForThisPhone : about,
      command: opening(suite),
      options: visit({ kind: 'options', suiteId: suite.id }),
    };
  });
  if (shelf.unreadableCount > 0) {
    const label = WORDS.unreadable(shelf.unreadableCount);
    rows.push({ key: '/', icon: 'warning', label, detail: WORDS.reinstall, command: visit({ kind: 'unreadable' }) });
  }
  if (rows.length > 0) return { kind: 'list', title: WORDS.menu, rows, chooseLabel: WORDS.open };
  const advice = paragraphs(['heading', WORDS.empty], ['note', WORDS.emptyAdvice]);
  return { kind: 'card', title: WORDS.menu, icon: 'jar', paragraphs: advice };
}

/** `null` if the place belongs to a suite that is no longer there. */
export function placePage(place: Place, shelf: Shelf): Page | null {
  if (place.kind === 'crash') return crashPage(place.midletName, place.failure);
  if (place.kind === 'problem') return problemPage(WORDS.problem, place.message);
  if (place.kind === 'unreadable') return problemPage(WORDS.unreadable(shelf.unreadableCount), WORDS.unreadableAdvice);
  const suite = shelf.suites.find(({ id }) => id === place.suiteId);
  return suite ? SUITE_PAGES[place.kind](suite, shelf) : null;
}

const SUITE_PAGES = { midlets: midletsPage, options: optionsPage, details: detailsPage, removal: removalPage };

function midletsPage(suite: InstalledSuite, _: Shelf): Page {
  const rows = suite.midlets.map(
    ({ name, icon }, index): Row => ({
      key: String(index),
      icon: { file: icon, name },
      label: name,
      command: { kind: 'launch', suiteId: suite.id, midlet: index + 1 },
    }),
  );
  return { kind: 'list', title: suite.name, rows, chooseLabel: WORDS.open, right: BACK };
}

function optionsPage(suite: InstalledSuite, _: Shelf): Page {
  const suiteId = suite.id;
  const rows: Row[] = [
    { key: 'open', icon: 'open', label: WORDS.open, command: opening(suite) },
    { key: 'details', icon: 'details', label: WORDS.details, command: visit({ kind: 'details', suiteId }) },
    { key: 'remove', icon: 'remove', label: WORDS.remove, command: visit({ kind: 'removal', suiteId }) },
  ];
  return { kind: 'list', title: suite.name, rows, chooseLabel: WORDS.select, right: BACK };
}

function detailsPage(suite: InstalledSuite, shelf: Shelf): Page {
  const { attributes } = suite;
  const needs = ['MicroEdition-Profile', 'MicroEdition-Configuration'].flatMap((name) => attributes.get(name) || []);
  const facts = [
    [WORDS.vendor, suite.vendor],
    [WORDS.version, suite.version],
    [WORDS.size, WORDS.fileSize(suite.jarBytes)],
    [WORDS.needs, needs.join(', ')],
    [WORDS.midlets, suite.midlets.map(({ name }) => name).join(', ')],
  ];
  const text = [
    ...paragraphs(['heading', suite.name], ['error', shelf.incompatibility(suite)]),
    ...paragraphs(['body', attributes.get('MIDlet-Description')]),
    ...facts.flatMap(([label, value]) => (value ? paragraphs(['label', label], ['value', value]) : [])),
  ];
  return { kind: 'article', title: WORDS.details, icon: iconOf(suite), paragraphs: text, right: BACK, fire: GO_BACK };
}

function removalPage(suite: InstalledSuite, _: Shelf): Page {
  return {
    kind: 'card',
    title: WORDS.remove,
    icon: iconOf(suite),
    paragraphs: paragraphs(
      ['heading', WORDS.removeQuestion(suite.name)],
      ['note', WORDS.removeWarning],
      ['body', suite.attributes.get('MIDlet-Delete-Confirm')],
    ),
    left: { label: WORDS.remove, command: { kind: 'remove', suiteId: suite.id } },
    right: { label: WORDS.cancel, command: GO_BACK },
  };
}

function crashPage(midletName: string, { exception, message, stack }: Failure): Page {
  const text = [
    ...paragraphs(['heading', WORDS.crashed(midletName)], ['error', exception], ['body', message]),
    ...stack.flatMap((frame) => paragraphs(['code', WORDS.stackFrame(frame)])),
  ];
  return { kind: 'article', title: WORDS.crash, icon: 'error', paragraphs: text, ...DISMISSABLE };
}

function problemPage(title: string, message: string): Page {
  return { kind: 'card', title, icon: 'warning', paragraphs: paragraphs(['body', message]), ...DISMISSABLE };
}

export function midletPage(stage: 'starting' | 'paused', suite: InstalledSuite, midlet: MidletEntry): Page {
  const isOnly = suite.midlets.length === 1;
  const page: Page = {
    kind: 'card',
    title: suite.name,
    icon: isOnly ? iconOf(suite) : { file: midlet.icon, name: midlet.name },
    paragraphs: paragraphs(['heading', isOnly ? suite.name : midlet.name], ['note', WORDS[stage]]),
  };
  if (stage === 'starting') return page;
  const left: SoftKey = { label: WORDS.resume, command: { kind: 'resume' } };
  return { ...page, left, fire: left.command, right: { label: WORDS.end, command: { kind: 'end' } } };
}

export const CALL_PAGE: Page = {
  kind: 'card',
  dark: true,
  title: '',
  icon: 'call',
  paragraphs: paragraphs(['heading', WORDS.incomingCall], ['note', WORDS.caller]),
  right: { label: WORDS.hangUp, command: { kind: 'hangup' } },
};
