import { signal } from '@preact/signals-core';

/** Why the page is not running the author's latest code. Only `live-suite.ts`, which loads under `jamjar dev`, sets it. */
export const liveProblem = signal<{ title: string; text?: string; code?: readonly string[] } | null>(null);
