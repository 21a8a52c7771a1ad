import { DEFAULT_PROFILE, INSTALL_LIMITS, imageHeapBytes, type Profile, type SuiteFile } from '../../runtime/index.ts';
import { descriptorOf, MANIFEST_PATH, manifestOf } from './attributes.ts';
import { isJavaProject } from './java/projects/project.ts';
import { PackError } from './pack-error.ts';
import type { PackedResource } from './resources.ts';
import { buildScriptSuite } from './script-suite.ts';
import type { BuildOptions, SuiteContents } from './suite-contents.ts';
import { zip } from './zip.ts';

export interface PackOptions extends Partial<BuildOptions> {
  /** The name that the JAR will be saved under, which the JAD gives. By default it follows from the suite's. */
  jarName?: string;
}

/** A file in the archive. */
export interface Part {
  path: string;
  /** Before the archive's own compression. */
  bytes: number;
  image?: { width: number; height: number; heapBytes: number };
}

export interface PackedSuite extends Pick<SuiteContents, 'warnings' | 'runsOnPhone' | 'phoneNote'> {
  name: string;
  version: string;
  jar: Uint8Array;
  jad: string;
  /** The JAD and the JAR, as `Handset.install` takes them. */
  files: [jad: SuiteFile, jar: SuiteFile];
  parts: Part[];
}

/** Packs a folder of TypeScript or Java, writing nothing in it. A mistake in the folder is a `PackError`. */
export async function packSuite(dir: string, options: PackOptions = {}): Promise<PackedSuite> {
  const { profile = DEFAULT_PROFILE } = options;
  const { attributes, entries, ...notes } = isJavaProject(dir)
    ? await (await import('./java/java-suite.ts')).buildJavaSuite(dir, { ...options, profile })
    : await buildScriptSuite(dir);
  const [name, version] = ['MIDlet-Name', 'MIDlet-Version'].map((key) => attributes.get(key) ?? '');
  const { jarName = `${fileStemOf(name)}.jar` } = options;

  const contents: PackedResource[] = [{ path: MANIFEST_PATH, bytes: utf8(manifestOf(attributes)) }, ...entries];
  const jar = await zip(contents);
  if (jar.length > INSTALL_LIMITS.archiveBytes) {
    throw new PackError(`The JAR has ${jar.length} bytes, and a handset takes ${INSTALL_LIMITS.archiveBytes} at most`);
  }
  const jad = descriptorOf(attributes, jarName, jar.length);
  const parts = contents.map(({ path, bytes, image }) => ({
    path,
    bytes: bytes.length,
    image: image && { width: image.width, height: image.height, heapBytes: imageHeapBytes(image, profile) },
  }));
  const files: PackedSuite['files'] = [
    { name: `${jarName.replace(/\.jar$/i, '')}.jad`, bytes: utf8(jad) },
    { name: jarName, bytes: jar },
  ];
  return { name, version, jar, jad, files, parts, ...notes, ...(notes.runsOnPhone && sizeRefusal(jar, profile)) };
}

/** The limits come from community databases, and Jamjar plays a larger JAR, so it is still written. */
function sizeRefusal({ length }: Uint8Array, { name, jarKB = Infinity }: Profile): Partial<PackedSuite> {
  if (length <= jarKB * 1024) return {};
  const reason = `it has ${length} bytes, and that phone installs at most ${jarKB * 1024}`;
  return { runsOnPhone: false, phoneNote: `It would not run on a real ${name}, because ${reason}.` };
}

/** The handset's APIs as a JAR, for a Java compiler or an IDE. */
export async function apiJar(profile = DEFAULT_PROFILE): Promise<Uint8Array> {
  const { apiClassesOf, jarOf } = await import('./java/api/api-jar.ts');
  return jarOf(await apiClassesOf(profile));
}

/** A name that is valid on every file system, such as `tank-assault`. */
function fileStemOf(suiteName: string): string {
  const words = suiteName.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'suite';
}

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
