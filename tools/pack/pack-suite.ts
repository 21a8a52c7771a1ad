import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { DEFAULT_PROFILE, INSTALL_LIMITS, imageHeapBytes, type Profile, type SuiteFile } from '../../runtime/index.ts';
import { descriptorOf, MANIFEST_PATH, manifestOf, SCRIPT_PATH, SOURCE_MAP_PATH } from './attributes.ts';
import { bundleScript, MAIN_PATH } from './bundle-script.ts';
import { Folder } from './folder.ts';
import { PackError } from './pack-error.ts';
import { compileResources, type PackedResource } from './resources.ts';
import { readSuiteJson, SUITE_JSON, type SuiteJson } from './suite-json.ts';

/** Every entry has this date, so that the same sources always give the same bytes. */
const ENTRY_DATE = new Date(Date.UTC(2007, 5, 1));

export interface PackOptions {
  /** The name that the JAR will be saved under, which the JAD gives. By default it follows from the suite's. */
  jarName?: string;
  /** The handset for which the images' heap costs are calculated. */
  profile?: Profile;
}

/** A file in the archive. */
export interface Part {
  path: string;
  /** Before the archive's own compression. */
  bytes: number;
  image?: { width: number; height: number; heapBytes: number };
}

export interface PackedSuite {
  name: string;
  version: string;
  jar: Uint8Array;
  jad: string;
  /** The JAD and the JAR, as `Handset.install` takes them. */
  files: [jad: SuiteFile, jar: SuiteFile];
  parts: Part[];
  /** The bundler's warnings about likely mistakes in the sources. */
  warnings: string[];
}

/** Packs a suite's folder, writing nothing. A mistake in the folder is a `PackError`. */
export async function packSuite(dir: string, options: PackOptions = {}): Promise<PackedSuite> {
  const folder = new Folder(dir);
  const suite = readSuiteJson(folder);
  const { jarName = `${fileStemOf(suite.name)}.jar`, profile = DEFAULT_PROFILE } = options;
  if (!existsSync(join(dir, MAIN_PATH))) throw folder.error(MAIN_PATH, 'it is missing. It exports the MIDlets');
  const resources = existsSync(join(dir, 'res')) ? compileResources(new Folder(dir, 'res')) : [];
  checkIcons(suite, resources, folder);
  const { code, sourceMap, warnings } = await bundleScript(realpathSync(dir), suite);

  const entries: PackedResource[] = [
    { path: MANIFEST_PATH, bytes: utf8(manifestOf(suite)) },
    { path: SCRIPT_PATH, bytes: utf8(code) },
    { path: SOURCE_MAP_PATH, bytes: utf8(sourceMap) },
    ...resources,
  ];
  const jar = await zip(entries);
  const jad = descriptorOf(suite, jarName, jar.length);
  const parts = entries.map(({ path, bytes, image }) => ({
    path,
    bytes: bytes.length,
    image: image && { width: image.width, height: image.height, heapBytes: imageHeapBytes(image, profile) },
  }));
  const files: PackedSuite['files'] = [
    { name: `${jarName.replace(/\.jar$/i, '')}.jad`, bytes: utf8(jad) },
    { name: jarName, bytes: jar },
  ];
  return { name: suite.name, version: suite.version, jar, jad, files, parts, warnings };
}

/** A name that is valid on every file system, such as `tank-assault`. */
export function fileStemOf(suiteName: string): string {
  const words = suiteName.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'suite';
}

function checkIcons({ icon, midlets }: SuiteJson, resources: readonly PackedResource[], folder: Folder): void {
  const fields = [['icon', icon], ...midlets.map((midlet, index) => [`midlets[${index}].icon`, midlet.icon])];
  const problems = fields
    .filter(([, wanted]) => wanted && !resources.some(({ path, image }) => image && `/${path}` === wanted))
    .map(([field, wanted]) => `${field}: there is no image at res${wanted}`);
  if (problems.length > 0) throw folder.error(SUITE_JSON, ...problems);
}

async function zip(entries: readonly PackedResource[]): Promise<Uint8Array> {
  const archive = new JSZip();
  for (const { path, bytes } of entries) archive.file(path, bytes, { date: ENTRY_DATE, createFolders: false });
  const compression = { compression: 'DEFLATE', compressionOptions: { level: 9 } } as const;
  const jar = await archive.generateAsync({ type: 'uint8array', ...compression });
  if (jar.length <= INSTALL_LIMITS.archiveBytes) return jar;
  throw new PackError(`The JAR has ${jar.length} bytes, and a handset takes ${INSTALL_LIMITS.archiveBytes} at most`);
}

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
