import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { SuiteContent } from './stored-format.ts';

/** These attributes only locate the JAR, so they are ignored when suites are compared. */
const LOCATION_ATTRIBUTES = ['MIDlet-Jar-URL', 'MIDlet-Jar-Size'];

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

/**
 * How certain it is that an incoming suite is a release of an installed one.
 * Unrelated suites sometimes share a name and vendor, but seldom a MIDlet class as well.
 */
export const SIMILARITY = { none: 0, sameName: 1, release: 2, sameJar: 3, identical: 4 } as const;

export function similarity(installed: SuiteContent, incoming: SuiteContent): number {
  if (installed.jarHash === incoming.jarHash)
    return addsNothing(installed, incoming) ? SIMILARITY.identical : SIMILARITY.sameJar;
  if (installed.name !== incoming.name || installed.vendor !== incoming.vendor) return SIMILARITY.none;
  return hasFirstMidletOf(installed, incoming) || hasFirstMidletOf(incoming, installed)
    ? SIMILARITY.release
    : SIMILARITY.sameName;
}

/** Later MIDlets do not count, since a vendor's suites may share one, such as a link to its shop. */
function hasFirstMidletOf(suite: SuiteContent, other: SuiteContent): boolean {
  return suite.midlets.some(({ className }) => className === other.midlets[0].className);
}

/** Whether the incoming suite has the installed JAR, and no descriptor that changes its attributes. */
export function addsNothing(installed: SuiteContent, incoming: SuiteContent): boolean {
  if (installed.jarHash !== incoming.jarHash) return false;
  const { descriptor } = incoming;
  if (!descriptor || (installed.descriptor && bytesToHex(installed.descriptor) === bytesToHex(descriptor))) return true;
  return haveSameAttributes(installed, incoming);
}

export function haveSameAttributes(a: SuiteContent, b: SuiteContent): boolean {
  return [...a.attributes.keys(), ...b.attributes.keys()].every(
    (name) => LOCATION_ATTRIBUTES.includes(name) || a.attributes.get(name) === b.attributes.get(name),
  );
}
