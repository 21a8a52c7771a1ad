import type { References } from '../../../runtime/analysis/references.ts';
import type { Profile } from '../../../runtime/index.ts';
import { type ClassFile, type Code, VERSIONS } from '../../../runtime/jvm/classfile/class-file.ts';
import { dotted } from '../../../runtime/jvm/classfile/descriptors.ts';
import { decodeInstructions, type Instruction } from '../../../runtime/jvm/compiler/instructions.ts';
import { PackError } from '../pack-error.ts';
import { apiClassesOf } from './api/api-jar.ts';
import { hasFloatingPoint } from './api/phone-versions.ts';
import type { Library } from './libraries.ts';

/** The name of the attribute that preverification adds, as a constant pool holds it. */
const STACK_MAP = Buffer.from('\x01\x00\x08StackMap', 'latin1');

interface Built {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly references: References;
  readonly libraries: readonly Library[];
}

/** Refuses the classes that the real phone would, with one reason for each library, whose classes are usually alike. */
export async function checkForPhone(built: Built, profile: Profile, warnings: string[]): Promise<void> {
  const { files, references, libraries } = built;
  const problems = new Map<string, string>();
  for (const [name, file] of references.own) {
    const path = `${name}.class`;
    const bytes = files.get(path);
    const reason = bytes && phoneRefusal(file, bytes, profile);
    if (!reason) continue;
    const library = libraries.find(({ packed }) => packed.get(path) === bytes)?.name;
    const remedy = "Put the library's sources in the project in its place";
    problems.set(library ?? path, library ? `${library}: ${reason}. ${remedy}` : reason);
  }
  if (problems.size > 0) throw new PackError(...problems.values());

  // Libraries name other makers' classes, and use them only on those makers' phones.
  const present = new Set((await apiClassesOf(profile)).map(({ name }) => name));
  const absent = [...references.classes].filter((name) => !present.has(name)).map(dotted);
  if (absent.length > 0) warnings.push(`The suite names classes that the ${profile.name} lacks: ${absent.join(', ')}`);
}

/** Why the real phone would refuse to load a class; `null` if it would not. */
function phoneRefusal(file: ClassFile, bytes: Uint8Array, { cldc, name }: Profile): string | null {
  const className = dotted(file.name);
  if (file.version >= VERSIONS.java5) return `${className} was compiled for Java 5 or later`;
  if (!Buffer.from(bytes).includes(STACK_MAP) && file.methods.some(({ code }) => code && hasJumps(code))) {
    return `${className} is not preverified`;
  }
  if (cldc !== '1.0') return null;
  const member = [...file.fields, ...file.methods].find(
    (each) => hasFloatingPoint(each.descriptor) || ('code' in each && each.code && computesWithFloats(each.code)),
  );
  return member
    ? `${className}.${member.name} uses float or double, and the ${name} has CLDC 1.0, which lacks them`
    : null;
}

/** Only code with jumps or handlers needs a stack map. */
function hasJumps({ bytes, ranges }: Code): boolean {
  return ranges.length > 0 || [...decodeInstructions(bytes).values()].some((instruction) => 'target' in instruction);
}

function computesWithFloats({ bytes, pool }: Code): boolean {
  const kindsOf = (instruction: Instruction): readonly (string | null)[] => {
    if (instruction.op === 'operator') return [instruction.operator.result, ...instruction.operator.operands];
    if (instruction.op === 'newarray') return [instruction.element];
    if (instruction.op === 'ldc') return [pool.literal(instruction.index).tag];
    return 'kind' in instruction ? [instruction.kind] : [];
  };
  const kinds = [...decodeInstructions(bytes).values()].flatMap(kindsOf);
  return kinds.some((kind) => kind === 'F' || kind === 'D' || kind === 'float' || kind === 'double');
}
