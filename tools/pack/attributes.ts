/** The manifest and the descriptor. docs/reference/suite-format.md describes them. */
import type { SuiteJson } from './suite-json.ts';

/** The source that `SCRIPT_PATH` is bundled from. */
export const MAIN_PATH = 'src/main.ts';
export const MANIFEST_PATH = 'META-INF/MANIFEST.MF';
export const SCRIPT_PATH = 'suite.js';
export const SOURCE_MAP_PATH = `${SCRIPT_PATH}.map`;

/** The JAR specification allows 72 bytes, and some readers include the line ending in that. */
const MANIFEST_LINE_BYTES = 70;

export type Attributes = ReadonlyMap<string, string>;

export function manifestOf(attributes: Attributes): string {
  return toText(linesOf([['Manifest-Version', '1.0'], ...attributes]).flatMap(wrap));
}

export function descriptorOf(attributes: Attributes, jarName: string, jarBytes: number): string {
  const delivery = { 'MIDlet-Jar-URL': encodeURIComponent(jarName), 'MIDlet-Jar-Size': `${jarBytes}` };
  return toText(linesOf([...attributes, ...Object.entries(delivery)]));
}

/** @param defaults The attributes of the suite's language, which its own override. */
export function attributesOf(suite: SuiteJson, defaults: Record<string, string> = {}): Attributes {
  const { name, vendor, version, description, icon, midlets, attributes } = suite;
  const entries = midlets.map((midlet, index) => [
    `MIDlet-${index + 1}`,
    `${midlet.name}, ${midlet.icon ?? ''}, ${midlet.export}`,
  ]);
  const all: Record<string, string | undefined> = {
    'MIDlet-Name': name,
    'MIDlet-Vendor': vendor,
    'MIDlet-Version': version,
    'MIDlet-Description': description,
    'MIDlet-Icon': icon,
    ...Object.fromEntries(entries),
    ...defaults,
    ...attributes,
  };
  return new Map(Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}

function linesOf(attributes: [string, string][]): string[] {
  return attributes.map(([name, value]) => `${name}: ${value}`);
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
