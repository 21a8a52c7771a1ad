import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import * as v from 'valibot';
import { explainJsonError } from './json-errors.ts';
import { PackError } from './pack-error.ts';

/** Hidden files, backups and the metadata of file managers. */
const JUNK_FILES = /^\.|~$|^(thumbs\.db|desktop\.ini)$/i;

/** Following a link could put any of the author's files into an archive that is then published. */
const NO_LINKS = 'links are not packed. Copy the file here';

export interface FolderEntry {
  readonly path: string;
  readonly isFolder: boolean;
}

/** A suite's folder, or one inside it. Paths are relative to it, with `/`, and every failure is a `PackError`. */
export class Folder {
  /** @param within This folder's path in the suite's. */
  constructor(
    private readonly suiteDir: string,
    private readonly within = '.',
  ) {}

  resolve(path: string): string {
    return join(resolve(this.suiteDir), this.within, path);
  }

  has(path: string): boolean {
    return existsSync(this.resolve(path));
  }

  hasFolder(path: string): boolean {
    return this.has(path) && statSync(this.resolve(path)).isDirectory();
  }

  read(path: string): Uint8Array {
    return this.attempt(path, (file) => new Uint8Array(readFileSync(file)));
  }

  /** Reads a file that `list` did not give, so that a step of its path may be a link. */
  readUnlinked(path: string): Uint8Array {
    this.refuseLinks(path);
    return this.read(path);
  }

  /** Reads a JSON file and validates it against a schema. Each error names its field. */
  readJson<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
    const text = new TextDecoder().decode(this.read(path));
    if (/[\0\ufffd]/.test(text)) throw this.error(path, 'it is not UTF-8 text. Save it again as UTF-8');
    const result = v.safeParse(schema, this.parseJson(path, text), { abortPipeEarly: true });
    if (!result.success) throw this.error(path, ...result.issues.map(describe));
    return result.output;
  }

  /**
   * Lists entries in the same order on every system, with `2.png` before `10.png`.
   * @param wanted Matches the names to list, if not all.
   */
  list(path: string, wanted = /^/): FolderEntry[] {
    const entries = this.attempt(path, (dir) => readdirSync(dir, { withFileTypes: true }));
    return entries
      .filter(({ name }) => wanted.test(name) && !JUNK_FILES.test(name))
      .sort((a, b) => compareNames(a.name, b.name))
      .map((entry) => {
        const inner = posix.join(path, entry.name);
        if (!entry.isFile() && !entry.isDirectory()) throw this.error(inner, NO_LINKS);
        return { path: inner, isFolder: entry.isDirectory() };
      });
  }

  /** Throws if any step of a path is a link. */
  refuseLinks(path: string): void {
    for (let step = path; step !== '.'; step = posix.dirname(step)) {
      if (this.attempt(step, (file) => lstatSync(file)).isSymbolicLink()) throw this.error(step, NO_LINKS);
    }
  }

  /** The error to throw about a file. */
  error(path: string, ...problems: string[]): PackError {
    return new PackError(...problems.map((problem) => `${posix.join(this.within, path)}: ${problem}`));
  }

  private parseJson(path: string, text: string): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      const { place, reason } = explainJsonError(text, error as Error);
      throw this.error(path + place, `it is not valid JSON: ${reason}`);
    }
  }

  private attempt<Result>(path: string, action: (absolute: string) => Result): Result {
    try {
      return action(this.resolve(path));
    } catch (error) {
      const { errno, message } = error as NodeJS.ErrnoException;
      throw this.error(path, `it cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`);
    }
  }
}

function compareNames(...names: [string, string]): number {
  const [a, b] = names.map((name) => `${name.normalize().replace(/\d+/g, (n) => n.padStart(20, '0'))}/${name}`);
  return Number(a > b) - Number(a < b);
}

function describe(issue: v.BaseIssue<unknown>): string {
  const steps = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const field = steps?.join('').replace(/^\./, '') ?? 'the file';
  if (issue.expected === 'never') return `${field} is not a known field`;
  if (issue.input === undefined) return `${field} is missing`;
  return `${field}: ${issue.message}`;
}
