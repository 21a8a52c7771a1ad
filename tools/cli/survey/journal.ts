import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, CommandError } from '../failure.ts';
import { writeOutput } from '../output-file.ts';
import { PNG, SURVEY_JOURNAL } from '../output-kinds.ts';
import type { Entry, Examination } from './findings.ts';

const PICTURE_NAME = /^jamjar-[0-9a-f]{24}\.png$/;
const LAST_LINE = '{"finished":true}\n';

/**
 * A survey's results on disk, written as they come: a line of JSON for each suite, after one that gives the method,
 * and a folder of pictures that are named by their hashes. A suite's line is written after its pictures.
 * A last line says that no suite is left to run.
 */
export class Journal {
  private readonly earlier = new Map<string, Entry>();
  private isOpen = false;

  /** @param method The options that affect the results. */
  constructor(
    readonly path: string,
    readonly pictureDir: string,
    private readonly method: string,
  ) {}

  /** Takes up the results that an earlier survey left, and returns how many there are. */
  resume(): number {
    const [heading, ...entries] = this.read().replace(LAST_LINE, '').split('\n').flatMap(parseWhole);
    if (heading && heading.method !== this.method) {
      throw new CommandError(
        `--resume: the survey in ${this.path} was run with ${heading.method}. Give the same options, or another --out`,
      );
    }
    for (const entry of entries) this.earlier.set(entry.file, entry);
    return this.earlier.size;
  }

  /** Refuses to replace a survey that was stopped, which may have taken hours. */
  checkReplaceable(): void {
    const text = this.read();
    if (text === '' || text.includes(LAST_LINE)) return;
    throw new CommandError(
      `${this.path} holds a survey that was stopped. Continue it with --resume, or delete that file to start again`,
    );
  }

  finish(): void {
    this.append(LAST_LINE);
  }

  /** The earlier result for a suite, unless its files have changed or its pictures are gone. */
  find(file: string, hash: string): Entry | undefined {
    const entry = this.earlier.get(file);
    const isWhole = entry?.hash === hash && entry.moments.every(({ picture }) => existsSync(this.pathOf(picture)));
    return isWhole ? entry : undefined;
  }

  add({ moments, ...facts }: Examination & Pick<Entry, 'file' | 'hash' | 'hostMs'>): Entry {
    const entry = { ...facts, moments: moments.map(({ at, png }) => ({ at, picture: this.addPicture(png) })) };
    this.append(lineOf(entry));
    return entry;
  }

  pathOf(picture: string): string {
    return join(this.pictureDir, picture);
  }

  /** Deletes the pictures of surveys that this one has replaced. */
  removeOldPictures(entries: readonly Entry[]): void {
    const used = new Set(
      [...entries, ...this.earlier.values()].flatMap(({ moments }) => moments.map((m) => m.picture)),
    );
    for (const name of existsSync(this.pictureDir) ? readdirSync(this.pictureDir) : []) {
      if (PICTURE_NAME.test(name) && !used.has(name)) rmSync(this.pathOf(name));
    }
  }

  private read(): string {
    return existsSync(this.path) ? attempt(`read ${this.path}`, () => readFileSync(this.path, 'utf8')) : '';
  }

  private append(line: string): void {
    // Writing the earlier results again drops a line that a kill cut short.
    if (!this.isOpen) {
      const lines = [{ jamjar: 'survey', method: this.method }, ...this.earlier.values()].map(lineOf);
      writeOutput(this.path, SURVEY_JOURNAL, lines.join(''));
      this.isOpen = true;
    }
    attempt(`write ${this.path}`, () => appendFileSync(this.path, line));
  }

  private addPicture(png: Uint8Array): string {
    const name = `jamjar-${createHash('sha256').update(png).digest('hex').slice(0, 24)}.png`;
    if (!existsSync(this.pathOf(name))) writeOutput(this.pathOf(name), PNG, png);
    return name;
  }
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** A line that is damaged gives nothing, so its suite is run again. */
function parseWhole(line: string): (Entry & { method?: string })[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}
