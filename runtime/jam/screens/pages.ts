import type { Failure } from '../../kernel/trace.ts';
import type { InstalledSuite, MidletEntry } from '../suite.ts';
import {
  back,
  describeHandset,
  GO_BACK,
  iconOf,
  type MenuContext,
  openCommand,
  VISIT_LETTERS,
  visit,
} from './menu-context.ts';
import type { Messages } from './messages.ts';
import type { Page, Paragraph, PushQuestion, Route, Row, SoftKey } from './page.ts';
import { buildsPage, lettersPage } from './suite-lists.ts';

/** With fewer suites, the options do not offer to go to a letter. */
const MANY_SUITES = 20;

const dismissable = (messages: Messages) => ({
  left: { label: messages.ok, command: GO_BACK },
  right: back(messages),
  fire: GO_BACK,
});

/** Leaves out the paragraphs that have no text. */
function paragraphs(...all: [style: Paragraph['style'], text: string | null | undefined][]): Paragraph[] {
  return all.flatMap(([style, text]) => (text ? [{ style, text }] : []));
}

/** `null` if the route belongs to a suite that has been removed. */
export function routePage(route: Route, context: MenuContext): Page | null {
  const { messages } = context;
  if (route.kind === 'crash') return crashPage(route.midletName, route.failure, messages);
  if (route.kind === 'problem') return problemPage(messages.problem, route.message, messages);
  if (route.kind === 'unreadable')
    return problemPage(messages.unreadable(context.installed.unreadable.size), messages.unreadableAdvice, messages);
  if (route.kind === 'builds') return buildsPage(route.title, context);
  if (route.kind === 'letters') return lettersPage(route.prefix, context);
  const suite = context.installed.entries.get(route.suiteId)?.suite;
  if (!suite) return null;
  return route.kind === 'push' ? pushPage(route, suite, messages) : SUITE_PAGES[route.kind](suite, context);
}

const SUITE_PAGES = {
  midlets: midletsPage,
  options: optionsPage,
  details: detailsPage,
  removal: removalPage,
  removalBySoftKey: removalBySoftKeyPage,
  removalChoice: removalChoicePage,
};

function midletsPage(suite: InstalledSuite, { messages }: MenuContext): Page {
  const rows = suite.midlets.map(
    ({ name, icon }, index): Row => ({
      key: String(index),
      icon: { file: icon, name },
      label: name,
      command: { kind: 'launch', suiteId: suite.id, midlet: index + 1 },
    }),
  );
  return { kind: 'list', title: suite.name, rows, chooseLabel: messages.open, right: back(messages) };
}

function optionsPage(suite: InstalledSuite, { messages, installed }: MenuContext): Page {
  const jump: Row = { key: 'jump', icon: 'jump', label: `${messages.jump} (#)`, command: VISIT_LETTERS };
  const suiteId = suite.id;
  const rows: Row[] = [
    { key: 'open', icon: 'open', label: messages.open, command: openCommand(suite) },
    { key: 'details', icon: 'details', label: messages.details, command: visit({ kind: 'details', suiteId }) },
    ...(installed.entries.size >= MANY_SUITES ? [jump] : []),
    {
      key: 'remove',
      icon: 'remove',
      label: messages.remove,
      command: visit({ kind: 'removal', suiteId }),
      softKeyCommand: visit({ kind: 'removalBySoftKey', suiteId }),
    },
  ];
  return { kind: 'list', title: suite.name, rows, chooseLabel: messages.select, right: back(messages) };
}

function detailsPage(suite: InstalledSuite, context: MenuContext): Page {
  const { messages } = context;
  const { attributes } = suite;
  const needs = ['MicroEdition-Profile', 'MicroEdition-Configuration'].flatMap((name) => attributes.get(name) || []);
  const facts = [
    [messages.vendor, suite.vendor],
    [messages.version, suite.version],
    [messages.file, suite.fileName],
    [messages.handset, describeHandset(context.profileOf(suite))],
    [messages.size, messages.fileSize(suite.jarBytes)],
    [messages.needs, needs.join(', ')],
    [messages.midlets, suite.midlets.map(({ name }) => name).join(', ')],
  ];
  const text = [
    ...paragraphs(['heading', suite.name], ['error', context.incompatibility(suite)]),
    ...paragraphs(['body', attributes.get('MIDlet-Description')]),
    ...facts.flatMap(([label, value]) => (value ? paragraphs(['label', label], ['value', value]) : [])),
  ];
  return {
    kind: 'article',
    title: messages.details,
    icon: iconOf(suite),
    paragraphs: text,
    right: back(messages),
    fire: GO_BACK,
  };
}

function removalPage(suite: InstalledSuite, { messages }: MenuContext): Page {
  return {
    kind: 'card',
    title: messages.remove,
    icon: iconOf(suite),
    paragraphs: paragraphs(
      ['heading', messages.removeQuestion(suite.name)],
      ['note', messages.savesAreKept],
      ['body', suite.attributes.get('MIDlet-Delete-Confirm')],
    ),
    left: { label: messages.remove, command: { kind: 'remove', suiteId: suite.id } },
    right: { label: messages.cancel, command: GO_BACK },
  };
}

/** The key that opened a question must not confirm it, or a double press would remove the suite. So it opens a list. */
function removalBySoftKeyPage(suite: InstalledSuite, context: MenuContext): Page {
  const left = { label: context.messages.next, command: visit({ kind: 'removalChoice', suiteId: suite.id }) };
  return { ...removalPage(suite, context), left };
}

function removalChoicePage(suite: InstalledSuite, { messages }: MenuContext): Page {
  const rows: Row[] = [
    { key: 'cancel', icon: iconOf(suite), label: messages.cancel, command: GO_BACK },
    { key: 'remove', icon: 'remove', label: messages.remove, command: { kind: 'remove', suiteId: suite.id } },
  ];
  return {
    kind: 'list',
    title: messages.removeQuestion(suite.name),
    rows,
    chooseLabel: messages.select,
    right: back(messages),
  };
}

function pushPage(question: PushQuestion, suite: InstalledSuite, messages: Messages): Page {
  return {
    kind: 'card',
    title: messages[question.cause],
    icon: iconOf(suite),
    paragraphs: paragraphs(['heading', messages.openQuestion(suite.name)]),
    left: { label: messages.open, command: { ...question, kind: 'launch' } },
    right: { label: messages.cancel, command: GO_BACK },
  };
}

function crashPage(midletName: string, { exception, message, stack }: Failure, messages: Messages): Page {
  const text = [
    ...paragraphs(['heading', messages.crashed(midletName)], ['error', exception], ['body', message]),
    ...stack.flatMap((frame) => paragraphs(['code', messages.stackFrame(frame)])),
  ];
  return { kind: 'article', title: messages.crash, icon: 'error', paragraphs: text, ...dismissable(messages) };
}

function problemPage(title: string, message: string, messages: Messages): Page {
  return { kind: 'card', title, icon: 'warning', paragraphs: paragraphs(['body', message]), ...dismissable(messages) };
}

export function midletPage(
  stage: 'starting' | 'paused',
  suite: InstalledSuite,
  midlet: MidletEntry,
  messages: Messages,
): Page {
  const isOnly = suite.midlets.length === 1;
  const page: Page = {
    kind: 'card',
    title: suite.name,
    icon: isOnly ? iconOf(suite) : { file: midlet.icon, name: midlet.name },
    paragraphs: paragraphs(['heading', isOnly ? suite.name : midlet.name], ['note', messages[stage]]),
  };
  if (stage === 'starting') return page;
  const left: SoftKey = { label: messages.resume, command: { kind: 'resume' } };
  return { ...page, left, fire: left.command, right: { label: messages.end, command: { kind: 'end' } } };
}

export function callPage(messages: Messages): Page {
  return {
    kind: 'card',
    dark: true,
    title: '',
    icon: 'call',
    paragraphs: paragraphs(['heading', messages.incomingCall], ['note', messages.caller]),
    right: { label: messages.hangUp, command: { kind: 'hangup' } },
  };
}
