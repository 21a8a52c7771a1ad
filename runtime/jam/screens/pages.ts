import type { Failure } from '../../kernel/trace.ts';
import type { InstalledSuite, MidletEntry } from '../suite.ts';
import type { Messages } from './messages.ts';
import type { Command, Icon, Page, Paragraph, PushQuestion, Route, Row, SoftKey } from './page.ts';

/** The installed suites and the localised messages, from which the pages are built. */
export interface MenuContext {
  readonly messages: Messages;
  readonly suites: readonly InstalledSuite[];
  readonly unreadableCount: number;
  incompatibility(suite: InstalledSuite): string | null;
}

const GO_BACK: Command = { kind: 'back' };
const back = (messages: Messages): SoftKey => ({ label: messages.back, command: GO_BACK });
const dismissable = (messages: Messages) => ({
  left: { label: messages.ok, command: GO_BACK },
  right: back(messages),
  fire: GO_BACK,
});

const visit = (route: Route): Command => ({ kind: 'visit', route });
const iconOf = ({ icon, name }: InstalledSuite): Icon => ({ file: icon, name });

/** Leaves out the paragraphs that have no text. */
function paragraphs(...all: [style: Paragraph['style'], text: string | null | undefined][]): Paragraph[] {
  return all.flatMap(([style, text]) => (text ? [{ style, text }] : []));
}

function openCommand({ id, midlets }: InstalledSuite): Command {
  return midlets.length > 1 ? visit({ kind: 'midlets', suiteId: id }) : { kind: 'launch', suiteId: id, midlet: 1 };
}

export function menuPage(context: MenuContext): Page {
  const { messages } = context;
  const rows = context.suites.map((suite): Row => {
    const about =
      suite.midlets.length > 1 ? `${messages.midletCount(suite.midlets.length)}, ${suite.vendor}` : suite.vendor;
    return {
      key: suite.id,
      icon: iconOf(suite),
      label: suite.name,
      detail: context.incompatibility(suite) ? messages.notForThisPhone : about,
      command: openCommand(suite),
      options: visit({ kind: 'options', suiteId: suite.id }),
    };
  });
  if (context.unreadableCount > 0) {
    const label = messages.unreadable(context.unreadableCount);
    rows.push({ key: '/', icon: 'warning', label, detail: messages.reinstall, command: visit({ kind: 'unreadable' }) });
  }
  if (rows.length > 0) return { kind: 'list', title: messages.menu, rows, chooseLabel: messages.open };
  const advice = paragraphs(['heading', messages.empty], ['note', messages.emptyAdvice]);
  return { kind: 'card', title: messages.menu, icon: 'jar', paragraphs: advice };
}

/** `null` if the route belongs to a suite that has been removed. */
export function routePage(route: Route, context: MenuContext): Page | null {
  const { messages } = context;
  if (route.kind === 'crash') return crashPage(route.midletName, route.failure, messages);
  if (route.kind === 'problem') return problemPage(messages.problem, route.message, messages);
  if (route.kind === 'unreadable')
    return problemPage(messages.unreadable(context.unreadableCount), messages.unreadableAdvice, messages);
  const suite = context.suites.find(({ id }) => id === route.suiteId);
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

function optionsPage(suite: InstalledSuite, { messages }: MenuContext): Page {
  const suiteId = suite.id;
  const rows: Row[] = [
    { key: 'open', icon: 'open', label: messages.open, command: openCommand(suite) },
    { key: 'details', icon: 'details', label: messages.details, command: visit({ kind: 'details', suiteId }) },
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
