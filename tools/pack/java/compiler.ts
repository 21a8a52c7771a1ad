/** Runs `javac` or `ecj`. They see only copies of a project's files, in a folder of their own. */
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, join, sep } from 'node:path';
import { PackError } from '../pack-error.ts';
import { problemsIn } from './compiler-output.ts';

export interface Compilation {
  readonly sources: readonly { readonly path: string; readonly text: string }[];
  /** The JAR of the handset's APIs. */
  readonly api: Uint8Array;
  readonly libraries: readonly Uint8Array[];
  /** Java 1.3 in preverified classes, or otherwise Java 8. */
  readonly isForPhone: boolean;
  readonly hasDebugTables: boolean;
}

type Compiler = 'javac' | 'ecj';

/** Messages in English and UTF-8 whatever the system's, and a JVM that is quick to start. */
const JAVAC_JVM_OPTIONS = [
  '-Duser.language=en',
  ...['file', 'stderr', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
].map((option) => `-J${option}`);
/** A project's libraries may hold annotation processors, which would otherwise run on this computer. */
const COMMON_OPTIONS = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-bootclasspath', 'api.jar', '-d', 'classes'];
const OWN_OPTIONS = {
  javac: [...JAVAC_JVM_OPTIONS, '-Xlint:none', '-sourcepath', 'classes'],
  ecj: ['-Xemacs', '-preserveAllLocals'],
};
const JAVA_8 = ['-source', '8', '-target', '8'];
const PREVERIFIED = ['-source', '1.3', '-target', 'cldc1.1', '-inlineJSR'];

const NO_COMPILER =
  'There is no Java compiler on the path. Install a JDK, version 8 or later, such as "default-jdk" on Debian or Temurin from adoptium.net';
const NO_ECJ =
  'A phone runs only preverified classes, and of the compilers only ecj writes them. Install ecj, version 3.38 or earlier, such as "ecj" on Debian';

/** Resolves to the class files, by their paths in the JAR. The compiler's errors become a `PackError`. */
export async function compile(compilation: Compilation): Promise<Map<string, Uint8Array>> {
  const { sources, api, libraries, isForPhone, hasDebugTables } = compilation;
  const compiler = await chooseCompiler(isForPhone);
  const dir = await mkdtemp(join(tmpdir(), 'jamjar-java-'));
  try {
    const classes = join(dir, 'classes');
    await mkdir(classes);
    await writeFile(join(dir, 'api.jar'), api);
    const classPath = ['classes'];
    for (const [index, bytes] of libraries.entries()) {
      classPath.push(`library${index}.jar`);
      await writeFile(join(dir, `library${index}.jar`), bytes);
    }
    const copies: string[] = [];
    for (const [index, { path, text }] of sources.entries()) {
      // A public class must be in a file of its own name, so a name with other characters does not matter.
      copies.push(`source${index}/${basename(path).replace(/[^\p{L}\p{M}\p{N}$.]/gu, '_')}`);
      await mkdir(join(dir, `source${index}`));
      await writeFile(join(dir, copies[index]), text);
    }
    await writeFile(join(dir, 'sources'), copies.join('\n'));

    const { isOk, output } = await run(compiler, dir, [
      ...OWN_OPTIONS[compiler],
      ...COMMON_OPTIONS,
      ...(isForPhone ? PREVERIFIED : JAVA_8),
      ...[hasDebugTables ? '-g' : '-g:none', '-classpath', classPath.join(delimiter), '@sources'],
    ]);
    if (isOk) return await readClasses(classes);
    const problems = problemsIn(output, (index) => sources[index].path);
    if (problems.length > 0) throw new PackError(...problems);
    throw new PackError(`${compiler} failed:`, ...output.trim().split(/\r?\n/), ...(isForPhone ? [NO_ECJ] : []));
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

async function chooseCompiler(isForPhone: boolean): Promise<Compiler> {
  // macOS has a `javac` even with no JDK, which only fails.
  const javac = isForPhone ? null : await run('javac', tmpdir(), [...JAVAC_JVM_OPTIONS, '-version']);
  if (javac?.isOk && !/^javac 1\.[0-7]\b/m.test(javac.output)) return 'javac';
  if ((await run('ecj', tmpdir(), ['-version'])).isOk) return 'ecj';
  throw new PackError(isForPhone ? NO_ECJ : NO_COMPILER);
}

function run(compiler: Compiler, cwd: string, args: string[]): Promise<{ isOk: boolean; output: string }> {
  return new Promise((resolve) => {
    execFile(compiler, args, { cwd, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ isOk: !error, output: stdout + stderr }),
    );
  });
}

async function readClasses(dir: string): Promise<Map<string, Uint8Array>> {
  const classes = new Map<string, Uint8Array>();
  for (const path of (await readdir(dir, { recursive: true })).filter((each) => each.endsWith('.class')).sort()) {
    classes.set(path.replaceAll(sep, '/').normalize(), await readFile(join(dir, path)));
  }
  return classes;
}
