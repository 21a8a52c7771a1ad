import { strFromU8, strToU8 } from 'fflate';
import { decode } from '../../kernel/charsets.ts';
import { INSTALL_LIMITS } from './limits.ts';

export type Attributes = ReadonlyMap<string, string>;

/** The replacement character, which a decoder gives for bytes that are invalid in its character set. */
export const UNDECODABLE = '\ufffd';

/** Tools wrap at 70 or 72 bytes, so an indented `Name: value` after a much shorter line is not a continuation. */
const MIN_WRAPPED_LINE = 64;

const STANDARD_NAMES = new Map(
  ['Name', 'Vendor', 'Version', 'Icon', 'Description', 'Jar-URL', 'Jar-Size', 'Data-Size', 'Delete-Confirm']
    .map((name) => `MIDlet-${name}`)
    .concat('MicroEdition-Profile', 'MicroEdition-Configuration')
    .map((name) => [name.toLowerCase(), name]),
);

/**
 * Parses a descriptor or a manifest. Their grammars differ, but authors paste one into the other, so both grammars are
 * accepted in both. Lines that are not attributes are ignored.
 */
export function parseAttributes(bytes: Uint8Array, charset = 'UTF-8'): Attributes {
  const attributes = new Map<string, string>();
  let startsSection = false;
  let inEntrySection = false;
  const text = decode(unwrap(bytes.subarray(0, INSTALL_LIMITS.attributeBytes)), charset);
  for (const line of text.split(/\r\n?|\n/)) {
    const [name, value] = splitLine(line);
    if (startsSection && name) inEntrySection = name === 'Name' && attributes.has('Manifest-Version');
    startsSection = line.trim() === '';
    // A signed manifest continues with a section of digests for each entry.
    if (!name || (inEntrySection && !/^(MIDlet|MicroEdition)-/.test(name))) continue;
    if (value !== '' || !attributes.has(name)) attributes.set(name, value);
  }
  return attributes;
}

export function isUtf8(bytes: Uint8Array): boolean {
  return !decode(unwrap(bytes), 'UTF-8').includes(UNDECODABLE);
}

/** Joins wrapped lines. It works on bytes, because a line may be wrapped in the middle of a character. */
function unwrap(bytes: Uint8Array): Uint8Array {
  const joined = strFromU8(bytes, true).replace(/[\r\n]+ ?/g, (gap, at: number, text: string) => {
    if (!gap.endsWith(' ')) return gap;
    const before = text.slice(Math.max(0, at - MIN_WRAPPED_LINE), at);
    const wasFull = before.length === MIN_WRAPPED_LINE && !/[\r\n]/.test(before);
    const after = text.slice(at + gap.length, at + gap.length + MIN_WRAPPED_LINE);
    const isIndented = /^ *(MIDlet|MicroEdition)-[\w-]+:/.test(after) || (!wasFull && /^ *[\w.-]+: /.test(after));
    return isIndented ? gap : '';
  });
  return strToU8(joined, true);
}

function splitLine(line: string): [name: string | null, value: string] {
  // MIDP forbids control characters. Dropping them keeps escape sequences out of terminals.
  const text = line.replace(/[^\P{Cc}\t]/gu, '');
  const colon = text.indexOf(':');
  const name = text
    .slice(0, Math.max(0, colon))
    .replace(/^\ufffd+/, '')
    .trim();
  if (!/^[^\s<>]+$/.test(name)) return [null, ''];
  const standard = STANDARD_NAMES.get(name.toLowerCase()) ?? name.replace(/^midlet-(?=\d+$)/i, 'MIDlet-');
  return [standard, text.slice(colon + 1).trim()];
}

/** The descriptor's attributes override the manifest's, unless the descriptor's value is empty or undecodable. */
export function mergeAttributes(manifest: Attributes, descriptor: Attributes): Attributes {
  const isLost = (value: string) => value === '' || value.includes(UNDECODABLE);
  return new Map([...manifest, ...[...descriptor].filter(([name, value]) => !(isLost(value) && manifest.get(name)))]);
}
