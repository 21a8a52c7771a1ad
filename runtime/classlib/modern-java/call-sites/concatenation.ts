import { ACCESS, type ClassFile } from '../../../jvm/classfile/class-file.ts';
import { kindOf } from '../../../jvm/classfile/descriptors.ts';
import { LinkError } from '../../../jvm/classfile/link-error.ts';
import type { CallSite } from '../../../jvm/linking/call-sites.ts';
import { Assembler, type Bytecode, OBJECT, OP, type Parameter, STRING } from './assembler.ts';

const BUFFER = 'java/lang/StringBuffer';
/** In a recipe, these stand for the next argument and the next constant. */
const ARGUMENT = '\u0001';
const CONSTANT = '\u0002';

export function generateConcatenation({ entry, args, pool }: CallSite): ClassFile {
  const out = new Assembler(entry.className);
  const [recipe, ...constants] = args.map((index) => String(pool.literal(index).value));
  out.method(entry, ACCESS.static, (parameters) => {
    if (recipe === undefined) return concatenate(out, parameters);
    const pieces = recipe.match(new RegExp(`[^${ARGUMENT}${CONSTANT}]+|.`, 'g')) ?? [];
    const parts = pieces.map((piece) => {
      const part = piece === ARGUMENT ? parameters.shift() : piece === CONSTANT ? constants.shift() : piece;
      if (part === undefined) throw new LinkError('ClassFormatError', 'A concatenation has too few parts');
      return part;
    });
    return concatenate(out, parts);
  });
  return out.finish();
}

/** Code that joins texts and values into a string, as a compiler for phones would write it. */
export function concatenate(out: Assembler, parts: readonly (string | Parameter)[]): Bytecode {
  const call = (opcode: number, name: string, descriptor: string): Bytecode =>
    out.use(opcode, { className: BUFFER, name, descriptor });
  const append = ({ type, load }: Parameter): Bytecode => [
    load,
    call(OP.invokevirtual, 'append', `(${overloadFor(type)})L${BUFFER};`),
  ];
  return [
    [out.useType(OP.new, BUFFER), OP.dup, call(OP.invokespecial, '<init>', '()V')],
    parts.map((part) =>
      append(typeof part === 'string' ? { type: STRING, load: out.push({ tag: 'string', value: part }) } : part),
    ),
    call(OP.invokevirtual, 'toString', `()${STRING}`),
  ];
}

function overloadFor(type: string): string {
  if (type === 'B' || type === 'S') return 'I';
  return kindOf(type) === 'A' && type !== STRING ? OBJECT : type;
}
