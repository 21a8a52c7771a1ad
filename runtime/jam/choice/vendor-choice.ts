/** Detects the vendor that a suite was made for, from the classes and the key codes in its code. */
import type { References } from '../../analysis/references.ts';
import type { ClassFile } from '../../jvm/classfile/class-file.ts';
import { unlessLinkError } from '../../jvm/classfile/link-error.ts';
import { decodeInstructions, type Instruction } from '../../jvm/compiler/instructions.ts';
import type { Profile } from '../../kernel/profile.ts';
import { DEFAULT_PROFILE, PROFILES } from '../../profiles/built-in.ts';
import type { Cause } from './reasons.ts';
import { VENDOR_NAMES, VENDORS, type Vendor } from './vendors.ts';

export interface VendorChoice {
  readonly vendor?: Vendor;
  /** The built-in profiles whose key codes the suite can use. */
  readonly profiles: readonly Profile[];
  /** Present if the suite needs other key codes than the default profile's. */
  readonly cause?: Cause;
}

export function vendorOf(references: References): VendorChoice {
  const named = new Set([...references.own.values()].flatMap(keyCodesNamedBy));
  const namedOnlyBy = (one: Profile, other: Profile): number =>
    codesOf(one).filter((code) => named.has(code) && !codesOf(other).includes(code)).length;
  const suitsKeys = (profile: Profile): boolean => namedOnlyBy(DEFAULT_PROFILE, profile) === 0;

  const byClasses = fromClasses(references);
  if (byClasses) {
    const profiles = profilesOf(byClasses);
    const cause: Cause = { kind: 'classes', values: [byClasses] };
    return { vendor: byClasses, profiles, cause: profiles.some(hasDefaultKeys) ? undefined : cause };
  }
  // The key handlers must use two codes that only the profile has, and none that only the default profile has.
  const byKeys = PROFILES.filter((profile) => suitsKeys(profile) && namedOnlyBy(profile, DEFAULT_PROFILE) >= 2);
  const [vendor, otherVendor] = VENDOR_NAMES.filter((each) => profilesOf(each).some((one) => byKeys.includes(one)));
  if (vendor && !otherVendor) return { vendor, profiles: byKeys, cause: { kind: 'keyCodes', values: [vendor] } };
  return { profiles: PROFILES.filter(suitsKeys) };
}

/** The left soft key's code tells the built-in keypads apart. */
export const haveSameKeys = (a: Profile, b: Profile): boolean => a.keypad.codes.soft1 === b.keypad.codes.soft1;

export const hasDefaultKeys = (profile: Profile): boolean => haveSameKeys(profile, DEFAULT_PROFILE);

function profilesOf(vendor: Vendor): Profile[] {
  const prefix = VENDORS[vendor].profiles;
  return PROFILES.filter(({ id }) => prefix && id.startsWith(prefix));
}

const codesOf = ({ keypad }: Profile): number[] => Object.values(keypad.codes);

/** A suite that looks up a vendor's class by name, or catches the error for a missing class, was made for other phones too. */
function fromClasses({ classes, probed, catchesMissingClasses }: References): Vendor | undefined {
  const vendorsOf = (names: string[]): Vendor[] =>
    VENDOR_NAMES.filter((vendor) => {
      const prefix = VENDORS[vendor].classes;
      return prefix && names.some((name) => name.startsWith(prefix));
    });
  const [vendor, otherVendor] = vendorsOf([...classes]);
  // A control's name is an argument of `getControl`, not a test for a class.
  const isProbing = vendorsOf([...probed].filter((name) => !name.includes('/media/control/'))).length > 0;
  return otherVendor || isProbing || catchesMissingClasses ? undefined : vendor;
}

/** The constants and `switch` cases in a class's key handlers. An invalid method is skipped. */
function keyCodesNamedBy({ methods }: ClassFile): number[] {
  const handlers = methods.filter(({ name }) => name === 'keyPressed' || name === 'keyReleased');
  return handlers.flatMap(({ code }) =>
    code ? (unlessLinkError(() => [...decodeInstructions(code.bytes).values()].flatMap(numbersIn)) ?? []) : [],
  );
}

function numbersIn(instruction: Instruction, index: number, all: readonly Instruction[]): number[] {
  // An operand is no key code. Handlers often clear a held key's bit with `& ~2`, which is the constant -3.
  const isOperand = all[index + 1]?.op === 'operator';
  if (instruction.op === 'constant' && instruction.kind === 'I') return isOperand ? [] : [instruction.value as number];
  if (instruction.op !== 'switch') return [];
  // A `tableswitch` fills the gaps between its cases with the default target.
  return instruction.cases.filter(({ target }) => target !== instruction.target).map(({ key }) => key);
}
