import { parseAttributes } from './attributes.ts';

/** A file from the user: a JAR, a JAD, or a zip archive that holds them. */
export interface SuiteFile {
  name: string;
  bytes: Uint8Array;
}

/** Browsers add `.txt` to a descriptor that is served as plain text. */
const DESCRIPTOR_ENDING = /\.jad(\.txt)?$/i;

export const isDescriptor = (file: SuiteFile): boolean => DESCRIPTOR_ENDING.test(file.name);

export const baseName = (path: string): string => path.slice(path.replaceAll('\\', '/').lastIndexOf('/') + 1);

/** The path without its extension. */
export const stemOf = (path: string): string => path.replace(/\.(jar|zip|jad(\.txt)?)$/i, '');

/** A descriptor's `MIDlet-Jar-URL`, which may be relative to the descriptor's own address. */
export function jarAddressIn(jadBytes: Uint8Array): string {
  return parseAttributes(jadBytes).get('MIDlet-Jar-URL') ?? '';
}

/** The name of the file in a descriptor's `MIDlet-Jar-URL`. It never holds a folder, so it is safe to look for. */
export function jarNamedBy(jadBytes: Uint8Array): string | null {
  const name = baseName(jarPathIn(jarAddressIn(jadBytes)));
  return /^\.*$|\p{Cc}/u.test(name) ? null : name;
}

/** An address without its query, unescaped. */
export function jarPathIn(address: string): string {
  const [path] = address.split(/[?#]/);
  try {
    return decodeURIComponent(path);
  } catch {
    // Tools write the file name here unescaped, so it may contain a stray `%`.
    return path;
  }
}

/** A way to find a descriptor's JAR. It returns a test that the JAR must pass. */
type MatchRule = (jad: SuiteFile) => (jar: SuiteFile) => boolean;

const NAME_RULES: readonly MatchRule[] = [
  (jad) => (jar) => stemOf(jar.name).toLowerCase() === stemOf(jad.name).toLowerCase() && !/\.zip$/i.test(jar.name),
  (jad) => {
    const name = jarNamedBy(jad.bytes)?.toLowerCase();
    return (jar) => baseName(jar.name).toLowerCase() === name;
  },
];

/** The most reliable is first. */
const MATCH_RULES: readonly MatchRule[] = [
  ...NAME_RULES,
  (jad) => {
    const size = Number(parseAttributes(jad.bytes).get('MIDlet-Jar-Size'));
    return (jar) => jar.bytes.length === size;
  },
];

/** Whether a descriptor has the JAR's name, or gives it. If not, `groupFiles` has only guessed that they are a pair. */
export function areNamedAlike(jad: SuiteFile, jar: SuiteFile): boolean {
  return NAME_RULES.some((rule) => rule(jad)(jar));
}

/** Sorts files that came together into one group for each suite: a JAR with its JAD, or any other file alone. */
export function groupFiles(files: readonly SuiteFile[]): SuiteFile[][] {
  const descriptors = new Set(files.filter(isDescriptor));
  const archives = new Set(files.filter((file) => !isDescriptor(file)));
  if (descriptors.size === 1 && archives.size === 1) return [[...descriptors, ...archives]];

  const descriptorOf = new Map<SuiteFile, SuiteFile>();
  for (const rule of MATCH_RULES) {
    for (const jad of descriptors) {
      const jar = [...archives].find(rule(jad));
      if (!jar) continue;
      descriptorOf.set(jar, jad);
      descriptors.delete(jad);
      archives.delete(jar);
    }
  }
  return files.flatMap((file) => {
    const jad = descriptorOf.get(file);
    if (jad) return [[jad, file]];
    return descriptors.has(file) || archives.has(file) ? [[file]] : [];
  });
}
