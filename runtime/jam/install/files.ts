import { parseAttributes } from './attributes.ts';

/** A file from the user: a JAR, a JAD, or an archive that holds them. */
export interface SuiteFile {
  name: string;
  bytes: Uint8Array;
  /** The archive that held this JAR and no other. Its name may tell the handset. */
  wrapper?: string;
  /** Whether this JAD was paired with its JAR only by size. If it turns out to be another suite's, it is left out. */
  isGuess?: boolean;
}

const ENDINGS = {
  /** Browsers add `.txt` to a descriptor that is served as plain text. */
  jad: /(\.jad(\.txt)?|_jad)$/i,
  /** People wrote `_jar` to get a game past phones and sites that refused to pass on a `.jar`. */
  jar: /(\.?_jar|\.jar|\.kjx)$/i,
  zip: /\.zip$/i,
  otherArchive: /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i,
};

type NameKind = keyof typeof ENDINGS;
const NAME_KINDS = Object.keys(ENDINGS) as NameKind[];

/** What a file's name says that it is; `null` if it has nothing to do with suites. */
export function kindOfName(path: string): NameKind | null {
  // macOS leaves a `._` file beside each file that it copies to a memory card or into a zip.
  if (baseName(path).startsWith('._')) return null;
  return NAME_KINDS.find((kind) => ENDINGS[kind].test(path)) ?? null;
}

export const isDescriptor = (file: { name: string }): boolean => ENDINGS.jad.test(file.name);

export const baseName = (path: string): string => path.slice(path.replaceAll('\\', '/').lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.length - baseName(path).length - 1));

/** The path without its extension. */
export function stemOf(path: string): string {
  const kind = kindOfName(path);
  return kind ? path.replace(ENDINGS[kind], '') : path;
}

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

/** A JAR that need not have been read. */
interface JarFacts {
  readonly name: string;
  readonly size: number;
}

/** A way to find a descriptor's JAR: the two have the same key. */
interface MatchRule {
  ofJad(jad: SuiteFile): string | undefined;
  ofJar(jar: JarFacts): string | undefined;
}

const mayBeJar = (name: string): boolean => ['jar', null].includes(kindOfName(name));

const NAME_RULES: readonly MatchRule[] = [
  {
    ofJad: ({ name }) => stemOf(name).toLowerCase(),
    ofJar: ({ name }) => (mayBeJar(name) ? stemOf(name).toLowerCase() : undefined),
  },
  { ofJad: ({ bytes }) => jarNamedBy(bytes)?.toLowerCase(), ofJar: ({ name }) => baseName(name).toLowerCase() },
];

/** The most reliable is first. */
const MATCH_RULES: readonly MatchRule[] = [
  ...NAME_RULES,
  {
    ofJad: ({ bytes }) => String(Number(parseAttributes(bytes).get('MIDlet-Jar-Size'))),
    ofJar: ({ name, size }) => (mayBeJar(name) ? String(size) : undefined),
  },
];

/** Whether a descriptor has the JAR's name, or gives it. If not, it is only a guess that they are a pair. */
export function areNamedAlike(jad: SuiteFile, { name }: { name: string }): boolean {
  return NAME_RULES.some(({ ofJad, ofJar }) => (ofJad(jad) ?? null) === ofJar({ name, size: 0 }));
}

/** Finds each JAR's descriptor. With `anywhere`, the only descriptor also goes with the only JAR. */
export function pairDescriptors<Jar extends JarFacts>(
  jads: readonly SuiteFile[],
  jars: readonly Jar[],
  where: 'sameFolder' | 'anywhere',
): Map<Jar, SuiteFile> {
  if (where === 'anywhere' && jads.length === 1 && jars.length === 1) return new Map([[jars[0], jads[0]]]);
  const scoped = (name: string, key?: string) => key && `${where === 'anywhere' ? '' : folderOf(name)}\0${key}`;
  const [pairs, unpaired] = [new Map<Jar, SuiteFile>(), new Set(jads)];
  for (const { ofJad, ofJar } of MATCH_RULES) {
    const free = new Map<string | undefined, Jar[]>();
    for (const jar of jars.filter((jar) => !pairs.has(jar))) {
      const key = scoped(jar.name, ofJar(jar));
      if (key && !free.get(key)?.push(jar)) free.set(key, [jar]);
    }
    for (const jad of unpaired) {
      const jar = free.get(scoped(jad.name, ofJad(jad)))?.shift();
      if (!jar) continue;
      pairs.set(jar, jad);
      unpaired.delete(jad);
    }
  }
  return pairs;
}

/** Sorts files that came together into one group for each suite: a JAR with its JAD, or any other file alone. */
export function groupFiles(files: readonly SuiteFile[]): SuiteFile[][] {
  const jars = files.filter((file) => !isDescriptor(file)).map((file) => ({ ...file, size: file.bytes.length, file }));
  const pairs = pairDescriptors(files.filter(isDescriptor), jars, 'anywhere');
  const groups = new Map(files.map((file) => [file, [file]]));
  for (const [{ file }, jad] of pairs) groups.set(file, [jad, file]).delete(jad);
  return [...groups.values()];
}
