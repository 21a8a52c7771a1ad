/** Finds the JAD that goes with a JAR on disk, and the JAR that goes with a JAD. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { groupFiles, INSTALL_LIMITS, jarNamedBy, kindOfName, type SuiteFile, stemOf } from '../../runtime/index.ts';
import { pathsMeantBy } from './disk-files.ts';
import { attempt, CommandError } from './failure.ts';

/** The paths of one suite's files: a JAD and then its JAR, or one file alone. */
export type SuitePaths = readonly string[];

export function isSuiteFileName(path: string): boolean {
  return kindOfName(path) !== null;
}

/** Pairs each file with the JAD or JAR beside it. A suite is returned once, however many of its files were named. */
export function pairFiles(paths: readonly string[]): SuitePaths[] {
  const folders = new Folders();
  const named = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  const jars = new Map(named.filter(isJad).map((jad) => [jad, jarBeside(jad, folders)]));
  const claimed = new Set([...jars.values()].map((jar) => jar && resolve(jar)));
  return named
    .filter((path) => !claimed.has(resolve(path)))
    .map((path) => (isJad(path) ? [path, jars.get(path)] : [jadBeside(path, folders), path]))
    .map((pair) => pair.filter((path) => path !== undefined));
}

/** Like `pairFiles`, but a JAD with no JAR beside it may also be paired with one of the other files. */
export function groupPaths(paths: readonly string[]): SuitePaths[] {
  const groups = pairFiles(paths);
  const alone = groups.filter((group) => group.length === 1 && isReadable(group[0]));
  if (!alone.flat().some(isJad)) return groups;
  const regrouped = groupFiles(alone.flatMap(readSuite)).map((group) => group.map(({ name }) => name));
  return [...groups.filter((group) => !alone.includes(group)), ...regrouped];
}

/** Each file's name is its path. */
export function readSuite(paths: SuitePaths): SuiteFile[] {
  return paths.map((path) => {
    const [file, ...others] = attempt(`read ${path}`, () => pathsMeantBy(path));
    if (others.length > 0) throw new CommandError(`${path} is not UTF-8, and can mean several files. Rename the file`);
    const stats = attempt(`read ${path}`, () => statSync(file));
    if (stats.isDirectory())
      throw new CommandError(`${path} is a folder. Give it to "jamjar install", or drop it on the page`);
    if (stats.size > INSTALL_LIMITS.archiveBytes) {
      const limit = `${INSTALL_LIMITS.archiveBytes / 2 ** 20} MB`;
      throw new CommandError(`Cannot install ${path} (901 Insufficient Memory): it is over the limit of ${limit}`);
    }
    return { name: path, bytes: attempt(`read ${path}`, () => new Uint8Array(readFileSync(file))) };
  });
}

function isJad(path: string): boolean {
  return kindOfName(path) === 'jad';
}

/** An unreadable file is left unpaired, so that its failure does not affect the others. */
function isReadable(path: string): boolean {
  try {
    return readSuite([path]).length > 0;
  } catch {
    return false;
  }
}

function jadBeside(jar: string, folders: Folders): string | undefined {
  if (kindOfName(jar) !== 'jar') return undefined;
  return folders.beside(jar, `${stem(jar)}.jad`) ?? folders.beside(jar, `${stem(jar)}.jad.txt`);
}

function jarBeside(jad: string, folders: Folders): string | undefined {
  if (!isReadable(jad)) return undefined;
  const named = jarNamedBy(readSuite([jad])[0].bytes);
  return folders.beside(jad, `${stem(jad)}.jar`) ?? (named && !isJad(named) ? folders.beside(jad, named) : undefined);
}

function stem(path: string): string {
  return stemOf(basename(path));
}

/** Looks up names without regard to case, as the file systems that suites come from do. Each folder is listed once. */
class Folders {
  private readonly listings = new Map<string, Map<string, string>>();

  beside(path: string, name: string): string | undefined {
    const dir = dirname(path);
    if (existsSync(pathsMeantBy(join(dir, name))[0])) return join(dir, name);
    const found = existsSync(path) && this.list(dir).get(name.toLowerCase());
    return found ? join(dir, found) : undefined;
  }

  private list(dir: string): Map<string, string> {
    const listing =
      this.listings.get(dir) ??
      new Map(attempt(`read ${dir}`, () => readdirSync(dir)).map((name) => [name.toLowerCase(), name]));
    this.listings.set(dir, listing);
    return listing;
  }
}
