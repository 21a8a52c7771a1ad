import { referencesOf } from '../../../runtime/analysis/references.ts';
import { DEFAULT_PROFILE, decodeImage, ImageError, INSTALL_LIMITS, type Profile } from '../../../runtime/index.ts';
import { discoverMidlets } from '../../../runtime/jam/install/midlets.ts';
import { dotted } from '../../../runtime/jvm/classfile/descriptors.ts';
import { MANIFEST_PATH } from '../attributes.ts';
import { Folder } from '../folder.ts';
import { PackError } from '../pack-error.ts';
import { IMAGE, type PackedResource } from '../resources.ts';
import type { BuildOptions, SuiteContents } from '../suite-contents.ts';
import { apiClassesOf, isPeriodHandset, jarOf } from './api/api-jar.ts';
import { compile } from './compiler.ts';
import { type Library, readLibraries } from './libraries.ts';
import { phoneRefusal } from './phone-checks.ts';
import { listProjectFiles } from './project-files.ts';
import { readJavaProject } from './projects/read-project.ts';
import { readText } from './source-text.ts';
import { completeAttributes, readAttributes } from './suite-attributes.ts';

const NOT_FOR_PHONES =
  "It would not run on a real phone, because its classes are not preverified. Pack it with --device and a phone's id for that.";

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
  if (sources.length === 0) throw new PackError('The project has no Java sources');

  const isForPhone = isPeriodHandset(profile);
  const api = await apiClassesOf(profile);
  const everyApi = isForPhone ? await apiClassesOf(DEFAULT_PROFILE) : api;
  const libraries = await readLibraries(dir, project.libraries, new Set(everyApi.map(({ name }) => name)), warnings);
  const files = await compile({
    sources: sources.map((path) => ({ path, text: readText(folder, path, project.charsetOf(path)) })),
    api: await jarOf(api),
    libraries: libraries.filter(({ isApi }) => !(isApi && isForPhone)).map(({ bytes }) => bytes),
    isForPhone,
    hasDebugTables: !release,
  }).catch((error) => {
    if (!(error instanceof PackError && isForPhone)) throw error;
    throw new PackError(
      ...error.problems,
      `The ${profile.name} has ${platformOf(profile)}, and the language of Java 1.3`,
    );
  });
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
  if (isForPhone) {
    refuseWhatThePhoneWould(references.own, files, libraries, profile);
    const absent = [...references.classes].filter((name) => !api.some((outline) => outline.name === name));
    if (absent.length > 0) {
      warnings.push(`The suite names classes that the ${profile.name} lacks: ${absent.map(dotted).join(', ')}`);
    }
  }
  const listable = discoverMidlets(references.own.values());
  const own = listable.filter(({ className }) => compiled.has(className));
  return {
    attributes: completeAttributes(given, { dir, profile, found: own.length > 0 ? own : listable }, warnings),
    entries: [...files].map(([path, bytes]) => ({ path, bytes, image: imageOf(path, bytes) })),
    warnings,
    runsOnPhone: isForPhone,
    phoneNote: isForPhone
      ? `It would run on a real ${profile.name}: its classes are preverified, and compiled against ${platformOf(profile)}.`
      : NOT_FOR_PHONES,
  };
}

function platformOf({ cldc, midp, apis }: Profile): string {
  return new Intl.ListFormat('en-GB').format([`CLDC ${cldc}`, `MIDP ${midp}`, ...apis]);
}

/** Gives one reason for each library, whose classes are usually all alike. */
function refuseWhatThePhoneWould(
  classes: ReturnType<typeof referencesOf>['own'],
  files: ReadonlyMap<string, Uint8Array>,
  libraries: readonly Library[],
  profile: Profile,
): void {
  const problems = new Map<string, string>();
  for (const [path, bytes] of files) {
    const file = classes.get(path.replace(/\.class$/, ''));
    const reason = file && path.endsWith('.class') && phoneRefusal(file, bytes, profile);
    if (!reason) continue;
    const library = libraries.find(({ packed }) => packed.get(path) === bytes)?.name;
    const remedy = "Put the library's sources in the project in its place";
    problems.set(library ?? path, library ? `${library}: ${reason}. ${remedy}` : reason);
  }
  if (problems.size > 0) throw new PackError(...problems.values());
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
