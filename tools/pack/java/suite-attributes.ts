import { basename, resolve } from 'node:path';
import type { Profile } from '../../../runtime/index.ts';
import { type Attributes, isUtf8, mergeAttributes, parseAttributes } from '../../../runtime/jam/install/attributes.ts';
import { unmetRequirement } from '../../../runtime/jam/install/compatibility.ts';
import { movedClassOf } from '../../../runtime/jam/install/midlets.ts';
import { type DeclaredMidlet, declaredMidlets } from '../../../runtime/kernel/midlet-list.ts';
import { attributesOf } from '../attributes.ts';
import type { Folder } from '../folder.ts';
import { PackError } from '../pack-error.ts';
import { readSuiteJson, SUITE_JSON } from '../suite-json.ts';
import type { JavaProject } from './projects/project.ts';
import { readText } from './source-text.ts';

/** Where toolkits, IDEs and build scripts keep the two files, in the order in which they are looked for. */
const MANIFEST_FOLDERS = ['.', 'META-INF', 'bin', 'res/META-INF', 'src/META-INF', 'res', 'src', 'build'];
const DESCRIPTOR_FOLDERS = ['.', 'bin'];
const MANIFEST = /^manifest\.mf$/i;
const DESCRIPTOR = /^Application Descriptor$|\.jad$/i;

/** These describe an earlier JAR, or are written afresh. */
const STALE = /^(MIDlet-(\d+|Jar-.*|Certificate-.*)|Manifest-Version|Created-By|Ant-Version)$/i;

/** The attributes that a project gives itself. As on a phone, its JAD's override its manifest's. */
export function readAttributes(folder: Folder, project: JavaProject, warnings: string[]): Attributes {
  if (folder.has(SUITE_JSON)) return attributesOf(readSuiteJson(folder));
  if (project.attributeText !== undefined) return parseAttributes(Buffer.from(project.attributeText));
  const read = (folders: readonly string[], name: RegExp): Attributes => {
    const found = folders
      .map((within) => (folder.hasFolder(within) ? folder.list(within, name) : []))
      .find((entries) => entries.length > 0);
    if (!found) return new Map();
    const [{ path }, other] = found;
    if (other) warnings.push(`The attributes are from ${path}, and ${other.path} is ignored`);
    const bytes = folder.readUnlinked(path);
    return parseAttributes(isUtf8(bytes) ? bytes : Buffer.from(readText(folder, path, project.charsetOf(path))));
  };
  return mergeAttributes(read(MANIFEST_FOLDERS, MANIFEST), read(DESCRIPTOR_FOLDERS, DESCRIPTOR));
}

export interface Target {
  readonly dir: string;
  readonly profile: Profile;
  /** The MIDlets among the compiled classes. */
  readonly found: readonly DeclaredMidlet[];
}

/** Fills in what a suite must have and its project does not say. */
export function completeAttributes(given: Attributes, { dir, profile, found }: Target, warnings: string[]): Attributes {
  const name =
    given.get('MIDlet-Name') ||
    basename(resolve(dir))
      .replace(/\p{Cc}/gu, ' ')
      .trim()
      .normalize();
  const attributes = new Map([
    ['MIDlet-Name', name],
    ['MIDlet-Vendor', 'Unknown'],
    ['MIDlet-Version', '1.0.0'],
    ...chooseMidlets(given, name, found, warnings).map(({ name, iconPath, className }, index): [string, string] => [
      `MIDlet-${index + 1}`,
      `${name}, ${iconPath}, ${className}`,
    ]),
    ...[...given].filter(([key, value]) => value !== '' && !STALE.test(key)),
  ]);
  // The classes were compiled against the handset's own versions, so they need no later ones.
  const versions = {
    'MicroEdition-Configuration': `CLDC-${profile.cldc}`,
    'MicroEdition-Profile': `MIDP-${profile.midp === '1.0' ? '1.0' : '2.0'}`,
  };
  for (const [key, version] of Object.entries(versions)) {
    const asked = attributes.get(key);
    if (!asked || unmetRequirement({ name, attributes: new Map([[key, asked]]) }, profile))
      attributes.set(key, version);
  }
  return attributes;
}

function chooseMidlets(
  given: Attributes,
  suiteName: string,
  found: readonly DeclaredMidlet[],
  warnings: string[],
): readonly DeclaredMidlet[] {
  const listed = declaredMidlets(given).flatMap((midlet) => {
    const isThere = found.some(({ className }) => className === midlet.className);
    const className = isThere ? midlet.className : movedClassOf(midlet, found);
    if (!className) warnings.push(`The project lists ${midlet.className}, which is not one of its MIDlets`);
    return className ? { ...midlet, className } : [];
  });
  if (listed.length > 0) return listed;
  if (found.length === 0) throw new PackError('No class extends javax.microedition.midlet.MIDlet');
  return found.length === 1 ? [{ ...found[0], name: suiteName }] : found;
}
