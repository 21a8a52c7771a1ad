import { MEGABYTE } from '../../kernel/bytes.ts';
import { parseAttributes } from './attributes.ts';
import { diagnostic } from './diagnostic.ts';
import { baseName, groupFiles, isDescriptor, jarNamedBy, type SuiteFile } from './files.ts';
import { InstallError } from './install-error.ts';
import { readJar } from './jar.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { BrokenArchiveError, type Entries } from './zip.ts';

const MAX_NAMED = 5;

/** The JAR and JAD of one suite, taken out of any zip archive around them. */
export interface SuitePackage {
  readonly jar: SuiteFile;
  readonly entries: Entries;
  readonly jad: SuiteFile | null;
  /** The zip archive that they came in, if they did. */
  readonly wrapper?: SuiteFile;
}

/** Finds the JAR and the JAD among the user's files, and opens the JAR. */
export async function openPackage(files: readonly SuiteFile[], ignoreDescriptor: boolean): Promise<SuitePackage> {
  const outer = await open(files, ignoreDescriptor);
  const wrapped = wrappedFiles(outer.entries);
  if (wrapped.length === 0) return outer;
  const jars = wrapped.filter((file) => !isDescriptor(file));
  if (jars.length > 1) {
    const names = jars.slice(0, MAX_NAMED).map(({ name }) => name);
    if (jars.length > MAX_NAMED) names.push('...');
    throw new InstallError(907, diagnostic('severalJars', outer.jar.name, jars.length, names));
  }
  // A zip may hold a descriptor for each of several phones beside its one JAR.
  const groups = groupFiles(outer.jad ? [outer.jad, ...jars] : wrapped);
  const inner = await open(groups.find((group) => group.includes(jars[0])) ?? groups[0], ignoreDescriptor);
  return { ...inner, wrapper: outer.jar };
}

/** The JARs and JADs inside an archive; none if the archive is itself a JAR. */
function wrappedFiles(entries: Entries): SuiteFile[] {
  const files = [...entries].map(([name, bytes]) => ({ name, bytes }));
  if (files.some(({ name }) => /\.(class|dex)$|^meta-inf\/manifest\.mf$/i.test(name))) return [];
  return files.filter(
    (file) => (isDescriptor(file) || /\.jar$/i.test(file.name)) && !baseName(file.name).startsWith('._'),
  );
}

async function open(files: readonly SuiteFile[], ignoreDescriptor: boolean): Promise<SuitePackage> {
  const descriptors = files.filter(isDescriptor);
  const archives = files.filter((file) => !isDescriptor(file));
  if (files.length === 0 || descriptors.length > 1 || archives.length > 1) {
    throw new InstallError(907, diagnostic('notOneSuite'));
  }
  const jar = archives.at(0);
  const jad = jar && ignoreDescriptor ? null : (descriptors.at(0) ?? null);
  if (jad) checkDescriptor(jad);
  if (!jar) throw jarIsMissing(descriptors[0]);
  try {
    return { jar, jad, entries: await readJar(jar) };
  } catch (error) {
    throw (jad && error instanceof BrokenArchiveError && truncationError(jar, jad, error)) || error;
  }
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
