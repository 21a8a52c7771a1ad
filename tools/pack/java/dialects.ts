/** Chooses the version of Java in which to compile a project. */
import type { Profile } from '../../../runtime/index.ts';
import { PackError } from '../pack-error.ts';
import { apiClassesOf, isPeriodHandset, jarOf, moduleOf, withoutModernJava } from './api/api-jar.ts';
import { API_JAR, type ClassFiles, compile, hasEcj, javacVersion, type Sources } from './compiler.ts';
import { withAdvice } from './compiler-advice.ts';

const BOOT_CLASSES = ['-bootclasspath', API_JAR];
const JAVA_1_3 = [...BOOT_CLASSES, '-source', '1.3', '-inlineJSR'];
/** The latest version whose classes the handset is known to run. */
const LATEST = 21;

/** What `javac` says of the language features that came after Java 8. It names the version for only some of them. */
const LATER_FEATURES =
  /-source 8|symbol: class (var|record)\b|static declaration|must not be local|(static|interface) not allowed here|SafeVarargs/;
/** Errors in sources that compiled in their day: new keywords, classes that are new in `java.lang`, and longer code. */
const LATER_RULES = /['"](enum|assert)['"]|is ambiguous|code too large/;

const NO_COMPILER =
  'There is no Java compiler on the path. Install a JDK, version 8 or later, such as "default-jdk" on Debian or Temurin from adoptium.net';
const NO_ECJ =
  'A phone runs only preverified classes, and of the compilers only ecj writes them. Install ecj, version 3.38 or earlier, such as "ecj" on Debian';

export function compileFor(profile: Profile, sources: Sources, warnings: string[]): Promise<ClassFiles> {
  return isPeriodHandset(profile) ? compileForPhone(profile, sources) : compileForJamjar(profile, sources, warnings);
}

export function platformOf({ cldc, midp, apis }: Profile): string {
  return new Intl.ListFormat('en-GB').format([`CLDC ${cldc}`, `MIDP ${midp}`, ...apis]);
}

async function compileForPhone(profile: Profile, sources: Sources): Promise<ClassFiles> {
  if (!(await hasEcj())) throw new PackError(NO_ECJ);
  const classes = await apiClassesOf(profile);
  const api = await jarOf(classes);
  const result = await compile(sources, { compiler: 'ecj', api, options: [...JAVA_1_3, '-target', 'cldc1.1'] });
  if (result.classes) return result.classes;
  const limits = `The ${profile.name} has ${platformOf(profile)}, and the language of Java 1.3`;
  throw new PackError(...withAdvice(result.problems, classes), result.hasRun ? limits : NO_ECJ);
}

/** Java 8 takes nearly all sources, old and new, so another version is tried only if the errors suggest it. */
async function compileForJamjar(profile: Profile, sources: Sources, warnings: string[]): Promise<ClassFiles> {
  const version = Math.min(await javacVersion(), LATEST);
  const compiler = version >= 8 ? 'javac' : 'ecj';
  if (compiler === 'ecj' && !(await hasEcj())) throw new PackError(NO_COMPILER);
  const classes = await apiClassesOf(profile);
  const level = (release: number): string[] => ['-source', `${release}`, '-target', `${release}`];

  let result = await compile(sources, { compiler, api: await jarOf(classes), options: [...BOOT_CLASSES, ...level(8)] });
  if (version > 8 && result.problems.some((problem) => LATER_FEATURES.test(problem))) {
    const options = ['--system', 'none', '--module-path', API_JAR, ...level(version)];
    result = await compile(sources, { compiler, api: await moduleOf(classes), options });
  }
  if (result.classes) return result.classes;

  const sign = result.problems.find((problem) => LATER_RULES.test(problem));
  if (sign && (await hasEcj())) {
    const api = await jarOf(await apiClassesOf(withoutModernJava(profile)));
    const old = await compile(sources, { compiler: 'ecj', api, options: [...JAVA_1_3, '-target', '1.1'] });
    if (old.classes) {
      warnings.push(`The sources were compiled by ecj as Java 1.3, because of ${sign}`);
      return old.classes;
    }
  }
  throw new PackError(...withAdvice(result.problems, classes));
}
