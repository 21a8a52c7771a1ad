import type { OptionalApi } from '../../../../devices/schema.ts';
import { currentMachine } from '../../current.ts';
import type { JavaClass } from '../../linking/java-class.ts';

const OTHER_MAKERS: readonly (OptionalApi | undefined)[] = ['siemens', 'samsung', 'motorola', 'lg'];

/**
 * Games look a maker's class up by name to tell whose phone they are on, and then expect that maker's key codes: LWUIT
 * takes the up key for a soft key if it finds Siemens's `Light`. So a handset with Nokia's classes and others' too
 * admits only to Nokia's. The others still link when a game calls them.
 */
export function hidesFromProbes({ declaration }: JavaClass): boolean {
  return OTHER_MAKERS.includes(declaration?.shape.api) && currentMachine().system.profile.apis.includes('nokia-ui');
}
