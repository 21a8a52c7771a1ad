import { MEGABYTE } from '../../kernel/bytes.ts';
import { parseAttributes } from './attributes.ts';
import { sourceOf } from './byte-source.ts';
import { diagnostic } from './diagnostic.ts';
import { isDescriptor, jarNamedBy, type SuiteFile } from './files.ts';
import { InstallError } from './install-error.ts';
import { manifestPath, openJar } from './jar.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { SuiteWalk } from './walk.ts';
import { BrokenArchiveError, type Entries } from './zip.ts';

const MAX_NAMED = 5;

/** The JAR and JAD of one suite, taken out of any archives around them. */
export interface SuitePackage {
  readonly jar: SuiteFile;
  readonly entries: Entries;
  /** The paths of the entries that cannot be unpacked. */
  readonly damaged: readonly string[];
  readonly jad: SuiteFile | null;
}

/** Finds the JAR and the JAD among the user's files, and opens the JAR. */
export async function openPackage(given: readonly SuiteFile[], ignoreDescriptor: boolean): Promise<SuitePackage> {
  const archives = given.filter((file) => !isDescriptor(file));
  if (given.length === 0 || archives.length > 1 || given.length - archives.length > 1) {
    throw new InstallError(907, diagnostic('notOneSuite'));
  }
  const files = archives.length > 0 ? await onlySuiteIn(given, archives[0]) : given;
  const jar = files.find((file) => !isDescriptor(file));
  const jad = jar && ignoreDescriptor ? null : (files.find(isDescriptor) ?? null);
  if (jad) checkDescriptor(jad);
  if (!jar) throw jarIsMissing(files[0]);
  try {
    const { entries, damaged } = await openJar(jar);
    const manifest = manifestPath([...entries.keys(), ...damaged]);
    if (manifest && !entries.has(manifest))
      throw new BrokenArchiveError(diagnostic('damagedEntry', jar.name, manifest));
    return { jar: { wrapper: archives[0].wrapper, ...jar }, jad, entries, damaged };
  } catch (error) {
    throw (jad && error instanceof BrokenArchiveError && truncationError(jar, jad, error)) || error;
  }
}

/** The JARs directly in an archive come first, since a zip of the source code often lies beside the one that was built. */
async function onlySuiteIn(given: readonly SuiteFile[], { name }: SuiteFile): Promise<SuiteFile[]> {
  const [direct, nested]: { paths: string[]; files?: SuiteFile[] }[] = [{ paths: [] }, { paths: [] }];
  let error: InstallError | null = null;
  for await (const step of new SuiteWalk(given.map((file) => ({ ...sourceOf(file), isChosen: true })))) {
    if (step.kind === 'skipped') error ??= step.error;
    else {
      const path = step.path.slice(name.length + 1);
      const level = path.toLowerCase().includes('.zip/') ? nested : direct;
      level.paths.push(path);
      level.files ??= step.files;
    }
  }
  const { paths, files } = direct.files ? direct : nested;
  if (paths.length > 1) {
    const names = [...paths.slice(0, MAX_NAMED), ...(paths.length > MAX_NAMED ? ['...'] : [])];
    throw new InstallError(907, diagnostic('severalJars', name, paths.length, names));
  }
  if (!files) throw error ?? new InstallError(907, diagnostic('noSuite', name));
  return files;
}

function checkDescriptor({ name, bytes }: SuiteFile): void {
  if (bytes.length > INSTALL_LIMITS.attributeBytes) {
    const limit = INSTALL_LIMITS.attributeBytes / MEGABYTE;
    throw new InstallError(906, diagnostic('descriptorTooLarge', name, limit));
  }
  if (![...parseAttributes(bytes).keys()].some((attribute) => attribute.startsWith('MIDlet-'))) {
    throw new InstallError(906, diagnostic('notDescriptor', name));
  }
}

function jarIsMissing(jad: SuiteFile): InstallError {
  const jar = jarNamedBy(jad.bytes);
  if (!jar) return new InstallError(906, diagnostic('namesNoJar', jad.name));
  return new InstallError(907, diagnostic('needsJar', jad.name, jar));
}

/** A valid JAR is installed whatever size its descriptor gives, so only a broken one can fail with a size mismatch. */
function truncationError(jar: SuiteFile, jad: SuiteFile, cause: BrokenArchiveError): InstallError | null {
  const promised = Number(parseAttributes(jad.bytes).get('MIDlet-Jar-Size'));
  if (!(jar.bytes.length < promised)) return null;
  const problem = diagnostic('shorterThanDescribed', cause.diagnostic, jar.bytes.length, promised, jad.name);
  return new InstallError(904, problem, { cause });
}
