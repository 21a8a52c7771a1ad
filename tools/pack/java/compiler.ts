/** Runs `javac` or `ecj`. They see only copies of a project's files, in a folder of their own. */
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, join, sep } from 'node:path';
import { problemsIn } from './compiler-output.ts';

type Compiler = 'javac' | 'ecj';

export interface Sources {
  readonly files: readonly { readonly path: string; readonly text: string }[];
  readonly libraries: readonly Uint8Array[];
  readonly hasDebugTables: boolean;
}

export interface Invocation {
  readonly compiler: Compiler;
  /** The JAR of the handset's APIs, which the options name as `API_JAR`. */
  readonly api: Uint8Array;
  readonly options: readonly string[];
}

/** By their paths in the JAR. */
export type ClassFiles = Map<string, Uint8Array>;

export interface Compiled {
  /** Absent if there are problems. */
  readonly classes?: ClassFiles;
  readonly problems: readonly string[];
  /** False if the compiler failed before it could judge the sources, as when it refuses an option. */
  readonly hasRun: boolean;
}

export const API_JAR = 'api.jar';

/** Messages in English and UTF-8 whatever the system's, and a JVM that is quick to start. */
const JAVAC_JVM_OPTIONS = [
  '-Duser.language=en',
  ...['file', 'stderr', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
].map((option) => `-J${option}`);
/** A project's libraries may hold annotation processors, which would otherwise run on this computer. */
const COMMON_OPTIONS = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-d', 'classes'];
const OWN_OPTIONS = {
  javac: [...JAVAC_JVM_OPTIONS, '-Xlint:none', '-sourcepath', 'classes'],
  // Otherwise a debugger would not see the variables that are never read.
  ecj: ['-Xemacs', '-preserveAllLocals'],
};

/** The version of Java that the `javac` on the path compiles, such as 8 or 17; 0 if there is none that works. */
export async function javacVersion(): Promise<number> {
  // macOS has a `javac` even with no JDK, which only fails.
  const { output } = await run('javac', tmpdir(), [...JAVAC_JVM_OPTIONS, '-version']);
  return Number(/^javac (?:1\.)?(\d+)/m.exec(output)?.[1] ?? 0);
}

export async function hasEcj(): Promise<boolean> {
  return (await run('ecj', tmpdir(), ['-version'])).isOk;
}

export async function compile(sources: Sources, { compiler, api, options }: Invocation): Promise<Compiled> {
  const { files, libraries, hasDebugTables } = sources;
  const dir = await mkdtemp(join(tmpdir(), 'jamjar-java-'));
  try {
    const classes = join(dir, 'classes');
    await mkdir(classes);
    await writeFile(join(dir, API_JAR), api);
    const classPath = ['classes'];
    for (const [index, bytes] of libraries.entries()) {
      classPath.push(`library${index}.jar`);
      await writeFile(join(dir, `library${index}.jar`), bytes);
    }
    const copies: string[] = [];
    for (const [index, { path, text }] of files.entries()) {
      // A public class must be in a file of its own name, so a name with other characters does not matter.
      copies.push(`source${index}/${basename(path).replace(/[^\p{L}\p{M}\p{N}$.-]/gu, '_')}`);
      await mkdir(join(dir, `source${index}`));
      await writeFile(join(dir, copies[index]), text);
    }
    await writeFile(join(dir, 'sources'), copies.join('\n'));

    const { isOk, output } = await run(compiler, dir, [
      ...OWN_OPTIONS[compiler],
      ...COMMON_OPTIONS,
      ...options,
      ...[hasDebugTables ? '-g' : '-g:none', '-classpath', classPath.join(delimiter), '@sources'],
    ]);
    if (isOk) return { classes: await readClasses(classes), problems: [], hasRun: true };
    const problems = problemsIn(output, (index) => files[index].path);
    if (problems.length > 0) return { problems, hasRun: true };
    return { problems: [`${compiler} failed:`, ...output.trim().split(/\r?\n/)], hasRun: false };
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

function run(compiler: Compiler, cwd: string, args: string[]): Promise<{ isOk: boolean; output: string }> {
  return new Promise((resolve) => {
    execFile(compiler, args, { cwd, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ isOk: !error, output: stdout + stderr }),
    );
  });
}

async function readClasses(dir: string): Promise<ClassFiles> {
  const classes: ClassFiles = new Map();
  for (const path of (await readdir(dir, { recursive: true })).filter((each) => each.endsWith('.class')).sort()) {
    classes.set(path.replaceAll(sep, '/').normalize(), await readFile(join(dir, path)));
  }
  return classes;
}
