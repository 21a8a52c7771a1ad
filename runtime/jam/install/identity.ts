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

/**
 * How like an installed suite a newcomer is: 0 if they have nothing to do with each other, and more the surer it is
 * that the newcomer is a release of it. Unrelated suites share a name and vendor, but seldom a MIDlet's class as well.
 */
export function likeness(installed: SuiteContent, incoming: SuiteContent): number {
  if (installed.jarHash === incoming.jarHash) return addsNothing(installed, incoming) ? 4 : 3;
  if (installed.name !== incoming.name || installed.vendor !== incoming.vendor) return 0;
  return installed.midlets[0].className === incoming.midlets[0].className ? 2 : 1;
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
