/** The manifest and the descriptor. docs/reference/suite-format.md describes them. */
import type { SuiteJson } from './suite-json.ts';

export const MANIFEST_PATH = 'META-INF/MANIFEST.MF';
export const SCRIPT_PATH = 'suite.js';
export const SOURCE_MAP_PATH = `${SCRIPT_PATH}.map`;

const SUITE_FORMAT = 1;
/** The JAR specification allows 72 bytes, and some readers include the line ending in that. */
const MANIFEST_LINE_BYTES = 70;

export function manifestOf(suite: SuiteJson): string {
  return toText(linesOf({ 'Manifest-Version': '1.0', ...attributesOf(suite) }).flatMap(wrap));
}

export function descriptorOf(suite: SuiteJson, jarName: string, jarBytes: number): string {
  const delivery = { 'MIDlet-Jar-URL': encodeURIComponent(jarName), 'MIDlet-Jar-Size': `${jarBytes}` };
  return toText(linesOf({ ...attributesOf(suite), ...delivery }));
}

type Attributes = Record<string, string | undefined>;

function attributesOf({ name, vendor, version, description, icon, midlets, attributes }: SuiteJson): Attributes {
  const entries = midlets.map((midlet, index) => [
    `MIDlet-${index + 1}`,
    `${midlet.name}, ${midlet.icon ?? ''}, ${midlet.export}`,
  ]);
  return {
    'MIDlet-Name': name,
    'MIDlet-Vendor': vendor,
    'MIDlet-Version': version,
    'MIDlet-Description': description,
    'MIDlet-Icon': icon,
    ...Object.fromEntries(entries),
    'MicroEdition-Configuration': 'CLDC-1.0',
    'MicroEdition-Profile': 'MIDP-2.0',
    'Jamjar-Suite-Format': `${SUITE_FORMAT}`,
    'Jamjar-Script': `/${SCRIPT_PATH}`,
    ...attributes,
  };
}

function linesOf(attributes: Attributes): string[] {
  return Object.entries(attributes).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`));
}

function wrap(line: string): string[] {
  const lines = [''];
  for (const character of line) {
    if (Buffer.byteLength(lines.at(-1) + character) > MANIFEST_LINE_BYTES) lines.push(' ');
    lines[lines.length - 1] += character;
  }
  return lines;
}

function toText(lines: string[]): string {
  return lines.map((line) => `${line}\r\n`).join('');
}
