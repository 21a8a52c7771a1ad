/** Detects a suite that was made for one vendor's key codes, where those differ from the default profile's. */

import type { References } from '../../analysis/references.ts';
import type { ClassFile } from '../../jvm/classfile/class-file.ts';
import { unlessLinkError } from '../../jvm/classfile/link-error.ts';
import { decodeInstructions, type Instruction } from '../../jvm/compiler/instructions.ts';
import type { Profile } from '../../kernel/profile.ts';
import { builtInProfile, DEFAULT_PROFILE } from '../../profiles/built-in.ts';

export interface KeypadChoice {
  readonly model: Profile;
  readonly cause: string;
}

/** `model` is given for the vendors whose key codes differ from the default profile's. */
const VENDORS = [
  { name: 'Nokia', prefix: 'com/nokia/' },
  { name: 'Samsung', prefix: 'com/samsung/' },
  { name: 'Sony Ericsson', prefix: 'com/sonyericsson/' },
  { name: 'Siemens', prefix: 'com/siemens/', model: builtInProfile('siemens-cx65') },
  { name: 'Motorola', prefix: 'com/motorola/', model: builtInProfile('motorola-v3') },
];

export function keypadOf(references: References): KeypadChoice | undefined {
  return fromClasses(references) ?? fromKeyCodes(references);
}

/** A suite that looks up a vendor's class by name, or catches the error for a missing class, was made for other phones too. */
function fromClasses({ classes, probed, catchesMissingClasses }: References): KeypadChoice | undefined {
  const vendorsOf = (names: string[]) => VENDORS.filter(({ prefix }) => names.some((name) => name.startsWith(prefix)));
  const [vendor, otherVendor] = vendorsOf([...classes]);
  // A control's name is an argument of `getControl`, not a test for a class.
  const isProbing = vendorsOf([...probed].filter((name) => !name.includes('/media/control/'))).length > 0;
  if (!vendor?.model || otherVendor || isProbing || catchesMissingClasses) return undefined;
  return { model: vendor.model, cause: `the only vendor classes that it uses are ${vendor.name}'s` };
}

/** Matches if the key handlers use two codes that only the model has, and none that only the default profile has. */
function fromKeyCodes({ own }: References): KeypadChoice | undefined {
  const named = new Set([...own.values()].flatMap(keyCodesNamedBy));
  const codesOf = ({ keypad }: Profile): number[] => Object.values(keypad.codes);
  const namedOnlyBy = (one: Profile, other: Profile): number =>
    codesOf(one).filter((code) => named.has(code) && !codesOf(other).includes(code)).length;
  const [vendor, otherVendor] = VENDORS.filter(
    ({ model }) => model && namedOnlyBy(model, DEFAULT_PROFILE) >= 2 && namedOnlyBy(DEFAULT_PROFILE, model) === 0,
  );
  return vendor?.model && !otherVendor
    ? { model: vendor.model, cause: `it reads ${vendor.name}'s key codes` }
    : undefined;
}

/** The constants and `switch` cases in a class's key handlers. An invalid method is skipped. */
function keyCodesNamedBy({ methods }: ClassFile): number[] {
  const handlers = methods.filter(({ name }) => name === 'keyPressed' || name === 'keyReleased');
  return handlers.flatMap(({ code }) =>
    code ? (unlessLinkError(() => [...decodeInstructions(code.bytes).values()].flatMap(numbersIn)) ?? []) : [],
  );
}

function numbersIn(instruction: Instruction): number[] {
  if (instruction.op === 'constant' && instruction.kind === 'I') return [instruction.value as number];
  if (instruction.op !== 'switch') return [];
  // A `tableswitch` fills the gaps between its cases with the default target.
  return instruction.cases.filter(({ target }) => target !== instruction.target).map(({ key }) => key);
}
