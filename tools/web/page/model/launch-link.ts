import { effect, signal, untracked } from '@preact/signals-core';
import type { LibrarySuite } from '../../library-protocol.ts';
import { defineMessages } from '../language.ts';
import type { Library } from './library.ts';
import type { Notices } from './notices.ts';
import type { Resume } from './resume.ts';

const messages = defineMessages(
  { absent: (name: string) => `${name} is not installed`, advice: 'A link opens only a game that this phone has.' },
  { 'zh-CN': { absent: (name) => `尚未安装 ${name}`, advice: '链接只能打开本机已有的游戏。' } },
);

/** The address that launches a suite. It gives the name, unless another suite has the same. */
export function linkTo({ id, name }: LibrarySuite, all: readonly LibrarySuite[]): string {
  const isShared = all.some((other) => other.name === name && other.id !== id);
  return new URL(`#${new URLSearchParams({ play: isShared ? id : name })}`, location.href).href;
}

/** Plays the suite that the page's address names, as soon as the phone is on. A link installs nothing. */
export function followLinks(library: Library, resume: Resume, notices: Notices): void {
  const read = () => new URLSearchParams(location.hash.slice(1));
  const link = signal<URLSearchParams | null>(read());
  addEventListener('hashchange', () => {
    link.value = read();
  });
  effect(() => {
    const wanted = link.value?.get('play');
    const suites = library.listing.value?.installed;
    if (!wanted || !suites) return;
    const midlet = Number(link.peek()?.get('midlet')) || undefined;
    link.value = null;
    // Otherwise a reload would start this game, whichever one is being played by then.
    history.replaceState(null, '', location.pathname + location.search);
    const suite = suites.find(({ id, name }) => id === wanted || name === wanted);
    untracked(() => {
      if (suite) void resume.play(suite, midlet);
      else notices.show({ tone: 'info', title: messages().absent(wanted.slice(0, 80)), details: [messages().advice] });
    });
  });
}
