import type { References } from '../../../runtime/analysis/references.ts';
import type { Profile } from '../../../runtime/index.ts';
import type { Attributes } from '../../../runtime/jam/install/attributes.ts';
import { ACCESS, type ClassFile, type Code, VERSIONS } from '../../../runtime/jvm/classfile/class-file.ts';
import { dotted } from '../../../runtime/jvm/classfile/descriptors.ts';
import { decodeInstructions, type Instruction } from '../../../runtime/jvm/compiler/instructions.ts';
import { declaredMidlets } from '../../../runtime/kernel/midlet-list.ts';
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
  readonly attributes: Attributes;
}

/** Refuses the classes that the real phone would, with one reason for each library, whose classes are usually alike. */
export async function checkForPhone(built: Built, profile: Profile, warnings: string[]): Promise<void> {
  const { files, references, libraries, attributes } = built;
  const midlets = declaredMidlets(attributes).map(({ className }) => className);
  const problems = new Map<string, string>();
  for (const [name, file] of references.own) {
    const path = `${name}.class`;
    const bytes = files.get(path);
    const reason = bytes && (phoneRefusal(file, bytes, profile) ?? launchRefusal(file, midlets));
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
  warnings.push(...misspeltResources(built));
}

/** A phone makes a MIDlet from another package, with `Class.newInstance`. */
function launchRefusal({ name, access, methods }: ClassFile, midlets: readonly string[]): string | null {
  if (!midlets.includes(dotted(name))) return null;
  const init = methods.find((method) => method.name === '<init>' && method.descriptor === '()V');
  if (access & (init?.access ?? 0) & ACCESS.public) return null;
  return `A phone can launch ${dotted(name)} only if it is public, and has a public constructor with no parameters`;
}

/** Jamjar finds a resource by a name in the wrong case, so nothing else shows its author the mistake. */
function misspeltResources({ files, references }: Built): string[] {
  const paths = new Map([...files.keys()].map((path) => [`/${path.toLowerCase()}`, `/${path}`]));
  const strings = new Set([...references.own.values()].flatMap(({ pool }) => pool.names().strings));
  return [...strings].flatMap((text) => {
    const path = paths.get(text.toLowerCase());
    return path && !files.has(text.slice(1)) ? `A phone would not find ${text}, because the file is named ${path}` : [];
  });
}

/** Why the real phone would refuse to load a class; `null` if it would not. */
function phoneRefusal(file: ClassFile, bytes: Uint8Array, { cldc, name }: Profile): string | null {
  const className = dotted(file.name);
  if (file.version >= VERSIONS.java5) return `${className} was compiled for Java 5 or later`;
  if (!Buffer.from(bytes).includes(STACK_MAP) && file.methods.some(({ code }) => code && hasJumps(code))) {
    return `${className} is not preverified`;
  }
  // These are what compilers for Java 1.3 make of class literals.
  const { classes, members } = file.pool.names();
  if (members.some((member) => member.name === 'TYPE' && member.className.startsWith('java/lang/'))) {
    return `${className} uses the class of a primitive type, as in int.class, and CLDC has none`;
  }
  if (cldc !== '1.0') return null;
  if (classes.includes('java/lang/NoClassDefFoundError')) {
    return `${className} needs NoClassDefFoundError, which the ${name}'s CLDC 1.0 lacks. Use Class.forName in place of .class`;
  }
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
