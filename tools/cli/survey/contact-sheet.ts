import { createHash } from 'node:crypto';
import escapeHtml from 'escape-html';
import { printable } from '../terminal.ts';
import { type Entry, FLAGS, flagsOf, screenShareOf, yesOrNo } from './findings.ts';
import { PAGE_SIZE, SCRIPT, STYLE } from './sheet-assets.ts';

const MAX_RANKED = 12;

/** Each filter, and the values by which it finds a suite. */
const FILTERS = {
  Flag: (entry) => (entry.concerns.length > 0 ? flagsOf(entry).map((flag) => FLAGS[flag]) : ['No flags']),
  Cause: ({ concerns }) => concerns.map(({ cause }) => cause),
  Result: ({ verdict }) => [verdict],
  Sound: ({ sound }) => (sound ? [sound] : []),
  Handset: ({ handset }) => (handset ? [handset.name] : []),
} satisfies Record<string, (entry: Entry) => string[]>;

type Filter = keyof typeof FILTERS;

/** A value of a filter. The page knows it by its id. */
interface Choice {
  id: string;
  value: string;
  suites: Set<Entry>;
}

export interface Sheet {
  entries: readonly Entry[];
  summary: readonly string[];
  method: string;
  /** Gives the address of a picture. */
  sourceOf(picture: string): string;
}

/** One page, which can run no script but its own. The cards after the first few wait in a template. */
export function contactSheet({ entries, summary, method, sourceOf }: Sheet): string {
  const filters = (Object.keys(FILTERS) as Filter[]).map((name) => ({ name, choices: choicesOf(name, entries) }));
  const tags = new Map(entries.map((entry): [Entry, string[]] => [entry, []]));
  for (const { id, suites } of filters.flatMap(({ choices }) => choices)) {
    for (const entry of suites) tags.get(entry)?.push(id);
  }
  const cards = [...tags].map(([entry, ids]) => card(entry, ids, sourceOf));
  const scriptHash = createHash('sha256').update(SCRIPT).digest('base64');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data: file: 'self'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>Jamjar survey</title>
<style>${STYLE}</style>
<h1>${text(summary[0])}</h1>
<p>${summary.slice(1).map(text).join('<br>')}<br><code>${text(method)}</code></p>
${ranking(choicesOf('Cause', entries))}
<search>
<label>Search <input type="search" placeholder="Name, file or problem"></label>
${filters.map(({ name, choices }) => select(name, choices)).join('\n')}
<output></output>
</search>
<main>
${cards.slice(0, PAGE_SIZE).join('\n')}
</main>
<button id="more" hidden>Show more</button>
<template>
${cards.slice(PAGE_SIZE).join('\n')}
</template>
<script>${SCRIPT}</script>
`;
}

/** Commonest first. */
function choicesOf(filter: Filter, entries: readonly Entry[]): Choice[] {
  const choices = new Map<string, Choice>();
  for (const entry of entries) {
    for (const value of FILTERS[filter](entry)) {
      const choice = choices.get(value) ?? { id: `${filter}${choices.size}`, value, suites: new Set() };
      choices.set(value, choice);
      choice.suites.add(entry);
    }
  }
  return [...choices.values()].sort((a, b) => b.suites.size - a.suites.size);
}

function select(name: Filter, choices: readonly Choice[]): string {
  const options = choices.map(({ id, value, suites }) => `<option value="${id}">${text(value)} (${suites.size})`);
  return `<label>${name} <select id="${name}"><option value="">All${options.join('')}</select></label>`;
}

function ranking(causes: readonly Choice[]): string {
  const rows = causes.slice(0, MAX_RANKED).map(({ id, value, suites }) => {
    const bar = `<meter max="${causes[0].suites.size}" value="${suites.size}"></meter>`;
    return `<li><b>${suites.size}</b>${bar}<button value="${id}">${text(value)}</button>`;
  });
  return rows.length > 0 ? `<details open><summary>Commonest causes</summary><ol>${rows.join('')}</ol></details>` : '';
}

function card(entry: Entry, tags: readonly string[], sourceOf: Sheet['sourceOf']): string {
  const { file, verdict, handset, takesKeys, sound, search, concerns, report, moments } = entry;
  const images = moments.map(({ at, picture }) => {
    const time = `${(at / 1000).toFixed(1)} s`;
    return `<img alt="The screen at ${time}" title="${time}" loading="lazy" src="${text(sourceOf(picture))}">`;
  });
  const share = screenShareOf(entry);
  const facts = Object.entries({
    Result: verdict,
    Keys: yesOrNo(takesKeys),
    Play: yesOrNo(search?.reachedPlay),
    Screen: share === null ? null : `${share}%`,
    Sound: sound,
  }).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  const phone = handset ? `<span>${text(handset.name)}, ${handset.width}x${handset.height}</span>` : '';
  const problems = concerns.map(({ detail }) => `<samp>${text(detail)}</samp>`);
  const keys = search
    ? `<details><summary>Input script</summary><code>--seconds ${search.seconds} --input "${text(search.input)}"</code></details>`
    : '';
  return `<figure class="${concerns.length > 0 ? 'bad' : 'ok'}" data-tags="${tags.join(' ')}"><div>${images.join('')}</div><figcaption>
<b>${text(report?.suite.name ?? file)}</b> <small>${text(file)}</small> ${phone} <span>${facts.join(' · ')}</span> ${problems.join(' ')}${keys}
</figcaption></figure>`;
}

function text(untrusted: string): string {
  return escapeHtml(printable(untrusted));
}
