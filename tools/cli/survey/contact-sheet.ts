import escapeHtml from 'escape-html';
import { printable } from '../terminal.ts';
import type { Finding } from './run-suite.ts';

export interface Entry extends Finding {
  /** Its path in the surveyed folder. */
  file: string;
}

const STYLE = `
  :root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif; }
  body { margin: 24px; }
  h1 { margin: 0; font-size: 22px; }
  main { display: flex; flex-wrap: wrap; gap: 16px; margin-top: 20px; }
  figure { margin: 0; width: min-content; min-width: 240px; padding: 8px; border: 2px solid #d33; border-radius: 8px; }
  figure.ok { border-color: #8884; }
  img { display: block; margin: 0 auto 8px; image-rendering: pixelated; }
  figcaption > * { display: block; overflow-wrap: anywhere; }
  small { opacity: 0.75; }
  samp { font-size: 12px; max-height: 8em; overflow: auto; }`;

/** One page that needs no other file and can run no script. */
export function contactSheet(entries: readonly Entry[], summary: string, method: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Jamjar survey</title>
<style>${STYLE}
</style>
<h1>${text(summary)}</h1>
<p><code>${text(method)}</code></p>
<main>
${entries.map(card).join('\n')}
</main>
`;
}

function card({ file, verdict, problem, report, screenshot }: Entry): string {
  const image = screenshot
    ? `<img alt="The last screen" src="data:image/png;base64,${screenshot.toString('base64')}">`
    : '';
  const frames = report ? `, ${report.distinctFrames} of ${report.frames} frames distinct` : '';
  return `<figure class="${verdict === 'ok' ? 'ok' : 'bad'}">${image}<figcaption>
<b>${text(report?.suite.name ?? file)}</b><small>${text(file)}</small><span>${verdict}${frames}</span><samp>${text(problem)}</samp>
</figcaption></figure>`;
}

function text(untrusted: string): string {
  return escapeHtml(printable(untrusted));
}
