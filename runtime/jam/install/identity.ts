import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { SuiteContent } from './stored-format.ts';

/** How a descriptor finds its JAR, which is of no account once the two are together. */
const DELIVERY_ATTRIBUTES = ['MIDlet-Jar-URL', 'MIDlet-Jar-Size'];

export function jarHashOf(jar: Uint8Array): string {
  return bytesToHex(sha256(jar));
}

/** The id of the first suite with this name and vendor. The ids of further copies begin with it. */
export function firstIdOf({ name, vendor }: SuiteContent): string {
  return bytesToHex(sha256(`${name}\n${vendor}`)).slice(0, 16);
}

export function idOf(content: SuiteContent, copy: number): string {
  return copy === 1 ? firstIdOf(content) : `${firstIdOf(content)}-${copy}`;
}

/** How sure it is that a newcomer is a release of an installed suite. Unrelated suites share a name and vendor, but seldom a MIDlet's class as well. */
export const LIKENESS = { none: 0, namesake: 1, release: 2, sameJar: 3, identical: 4 } as const;

export function likeness(installed: SuiteContent, incoming: SuiteContent): number {
  if (installed.jarHash === incoming.jarHash)
    return addsNothing(installed, incoming) ? LIKENESS.identical : LIKENESS.sameJar;
  if (installed.name !== incoming.name || installed.vendor !== incoming.vendor) return LIKENESS.none;
  return hasFirstMidletOf(installed, incoming) || hasFirstMidletOf(incoming, installed)
    ? LIKENESS.release
    : LIKENESS.namesake;
}

/** Later MIDlets do not count, since a vendor's suites may share one, such as a link to its shop. */
function hasFirstMidletOf(suite: SuiteContent, other: SuiteContent): boolean {
  return suite.midlets.some(({ className }) => className === other.midlets[0].className);
}

/** Whether the newcomer is the installed JAR, and brings no descriptor that says anything else. */
export function addsNothing(installed: SuiteContent, incoming: SuiteContent): boolean {
  if (installed.jarHash !== incoming.jarHash) return false;
  const { descriptor } = incoming;
  if (!descriptor || (installed.descriptor && bytesToHex(installed.descriptor) === bytesToHex(descriptor))) return true;
  return haveSameAttributes(installed, incoming);
}

export function haveSameAttributes(a: SuiteContent, b: SuiteContent): boolean {
  return [...a.attributes.keys(), ...b.attributes.keys()].every(
    (name) => DELIVERY_ATTRIBUTES.includes(name) || a.attributes.get(name) === b.attributes.get(name),
  );
}
