/** Whether a suite was made for the key codes of one maker, other than the default profile's. */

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

/** `model` is given for the makers whose key codes are not the default profile's. */
const MAKERS = [
  { name: 'Nokia', prefix: 'com/nokia/' },
  { name: 'Samsung', prefix: 'com/samsung/' },
  { name: 'Sony Ericsson', prefix: 'com/sonyericsson/' },
  { name: 'Siemens', prefix: 'com/siemens/', model: builtInProfile('siemens-cx65') },
  { name: 'Motorola', prefix: 'com/motorola/', model: builtInProfile('motorola-v3') },
];

export function keypadOf(references: References): KeypadChoice | undefined {
  return fromClasses(references) ?? fromKeyCodes(references);
}

/** A suite that looks for a maker's class by name, or is ready to find one missing, was made for other phones too. */
function fromClasses({ classes, probed, catchesMissingClasses }: References): KeypadChoice | undefined {
  const makersOf = (names: string[]) => MAKERS.filter(({ prefix }) => names.some((name) => name.startsWith(prefix)));
  const [maker, rival] = makersOf([...classes]);
  // A control's name is an argument of `getControl`, and no probe.
  const isProbing = makersOf([...probed].filter((name) => !name.includes('/media/control/'))).length > 0;
  if (!maker?.model || rival || isProbing || catchesMissingClasses) return undefined;
  return { model: maker.model, cause: `the only maker's classes that it uses are ${maker.name}'s` };
}

/** Its key handlers name two codes that the model has and the default lacks, and none the other way round. */
function fromKeyCodes({ own }: References): KeypadChoice | undefined {
  const named = new Set([...own.values()].flatMap(keyCodesNamedBy));
  const codesOf = ({ keypad }: Profile): number[] => Object.values(keypad.codes);
  const namedOnlyBy = (one: Profile, other: Profile): number =>
    codesOf(one).filter((code) => named.has(code) && !codesOf(other).includes(code)).length;
  const [maker, rival] = MAKERS.filter(
    ({ model }) => model && namedOnlyBy(model, DEFAULT_PROFILE) >= 2 && namedOnlyBy(DEFAULT_PROFILE, model) === 0,
  );
  return maker?.model && !rival ? { model: maker.model, cause: `it reads ${maker.name}'s key codes` } : undefined;
}

/** The numbers that a class's key handlers name, as constants or as the cases of a `switch`. An invalid method names none. */
function keyCodesNamedBy({ methods }: ClassFile): number[] {
  const handlers = methods.filter(({ name }) => name === 'keyPressed' || name === 'keyReleased');
  return handlers.flatMap(({ code }) =>
    code ? (unlessLinkError(() => [...decodeInstructions(code.bytes).values()].flatMap(numbersIn)) ?? []) : [],
  );
}

function numbersIn(instruction: Instruction): number[] {
  if (instruction.op === 'constant' && instruction.kind === 'I') return [instruction.value as number];
  if (instruction.op !== 'switch') return [];
  // A table has an entry for every number between its first case and its last.
  return instruction.cases.filter(({ target }) => target !== instruction.target).map(({ key }) => key);
}
