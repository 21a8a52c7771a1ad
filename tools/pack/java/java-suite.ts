import { referencesOf } from '../../../runtime/analysis/references.ts';
import { decodeImage, ImageError, INSTALL_LIMITS } from '../../../runtime/index.ts';
import { discoverMidlets } from '../../../runtime/jam/install/midlets.ts';
import { dotted } from '../../../runtime/jvm/classfile/descriptors.ts';
import { MANIFEST_PATH } from '../attributes.ts';
import { Folder } from '../folder.ts';
import { PackError } from '../pack-error.ts';
import { IMAGE, type PackedResource } from '../resources.ts';
import type { BuildOptions, SuiteContents } from '../suite-contents.ts';
import { isPeriodHandset } from './api/api-jar.ts';
import { compileFor, platformOf } from './dialects.ts';
import { readLibraries } from './libraries.ts';
import { checkForPhone } from './phone-checks.ts';
import { listProjectFiles } from './project-files.ts';
import { readJavaProject } from './projects/read-project.ts';
import { readText } from './source-text.ts';
import { completeAttributes, readAttributes } from './suite-attributes.ts';

const NOT_FOR_PHONES =
  'It would not run on a real phone, because its classes are not preverified. For a phone, give its id, as in --device nokia-6300.';

/** Compiles a Java project. Its resources are packed as they are, because Java code may read any file's bytes. */
export async function buildJavaSuite(dir: string, options: BuildOptions): Promise<SuiteContents> {
  const warnings: string[] = [];
  try {
    return await build(dir, options, warnings);
  } catch (error) {
    // What was left out is often the cause of the compiler's errors.
    throw error instanceof PackError ? new PackError(...warnings, ...error.problems) : error;
  }
}

async function build(dir: string, options: BuildOptions, warnings: string[]): Promise<SuiteContents> {
  const { profile, charset, release = false } = options;
  const folder = new Folder(dir);
  const described = readJavaProject(folder);
  const project = charset === undefined ? described : { ...described, charsetOf: () => charset };
  const given = readAttributes(folder, project, warnings);
  const { sources, resources } = listProjectFiles(folder, project.roots, warnings);
  if (sources.length === 0) {
    throw new PackError(`There are no Java sources in ${project.roots[0]?.path ?? 'src'}. Put them in that folder`);
  }

  const isForPhone = isPeriodHandset(profile);
  const libraries = await readLibraries(folder, project.libraries, warnings);
  const texts = sources.map((path) => ({ path, text: readText(folder, path, project.charsetOf(path)) }));
  const classPath = libraries.filter(({ isApi }) => !(isApi && isForPhone)).map(({ classes }) => classes);
  const files = await compileFor(profile, { files: texts, libraries: classPath, hasDebugTables: !release }, warnings);
  const compiled = new Set([...files.keys()].map((path) => dotted(path.replace(/\.class$/, ''))));

  let room: number = INSTALL_LIMITS.inflatedBytes;
  const add = (path: string, bytes: Uint8Array): void => {
    if (files.has(path) || path.toUpperCase() === MANIFEST_PATH) return;
    files.set(path, bytes);
    room -= bytes.length;
    if (room < 0) throw new PackError(`With ${path} the suite passes ${INSTALL_LIMITS.inflatedBytes} bytes, the limit`);
  };
  for (const [path, source] of resources) add(path, folder.read(source));
  for (const [path, bytes] of libraries.flatMap(({ packed }) => [...packed])) add(path, bytes);

  const references = referencesOf(files);
  const listable = discoverMidlets(references.own.values());
  const own = listable.filter(({ className }) => compiled.has(className));
  const attributes = completeAttributes(given, { dir, profile, found: own.length > 0 ? own : listable }, warnings);
  if (isForPhone) await checkForPhone({ files, references, libraries, attributes }, profile, warnings);
  return {
    attributes,
    entries: [...files].map(([path, bytes]) => ({ path, bytes, image: imageOf(path, bytes) })),
    warnings,
    runsOnPhone: isForPhone,
    phoneNote: isForPhone
      ? `It would run on a real ${profile.name}: its classes are preverified, and compiled against ${platformOf(profile)}.`
      : NOT_FOR_PHONES,
  };
}

/** Games keep other data under the names of images, so one that does not decode is no mistake. */
function imageOf(path: string, bytes: Uint8Array): PackedResource['image'] {
  try {
    return IMAGE.test(path) ? decodeImage(bytes) : undefined;
  } catch (error) {
    if (error instanceof ImageError) return undefined;
    throw error;
  }
}
