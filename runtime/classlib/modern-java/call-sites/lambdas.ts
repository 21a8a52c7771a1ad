/** Lambdas and method references: a class that implements the interface, with a field for each captured value. */
import { ACCESS, type ClassFile } from '../../../jvm/classfile/class-file.ts';
import type { MethodHandle } from '../../../jvm/classfile/constant-pool.ts';
import { classNameOf, splitMethodDescriptor } from '../../../jvm/classfile/descriptors.ts';
import { LinkError } from '../../../jvm/classfile/link-error.ts';
import type { CallSite } from '../../../jvm/linking/call-sites.ts';
import { Assembler, type Bytecode, OP, wordsIn } from './assembler.ts';
import { convert } from './conversions.ts';

const HANDLE = { virtual: 5, static: 6, special: 7, constructor: 8, interface: 9 };
const FLAG = { serializable: 1, markers: 2, bridges: 4 };
const LOAD_THIS = 0x2a;

export function generateLambda(site: CallSite): ClassFile {
  const { entry, name, args, pool } = site;
  const out = new Assembler(entry.className);
  const { parameters: captured, result: type } = splitMethodDescriptor(entry.descriptor);
  const fields = captured.map((descriptor, index) => out.field(`arg$${index + 1}`, descriptor));
  const create = out.useType(OP.new, entry.className);
  if (fields.length > 0) {
    out.method(entry, ACCESS.static, (values) => [
      create,
      values.map(({ load }, index) => [OP.dup, load, out.use(OP.putfield, fields[index])]),
    ]);
  } else {
    const instance = out.field('instance', type, ACCESS.static);
    out.method({ name: '<clinit>', descriptor: '()V' }, ACCESS.static, () => [create, out.use(OP.putstatic, instance)]);
    out.method(entry, ACCESS.static, () => out.use(OP.getstatic, instance));
  }

  const target = pool.methodHandle(args[1]);
  const { parameters: wanted, result } = typeOf(target);
  // The interface's method, with its type variables filled in.
  const declared = splitMethodDescriptor(pool.methodType(args[2])).parameters;
  const { interfaces, bridges } = extrasOf(site);
  for (const descriptor of new Set([pool.methodType(args[0]), ...bridges])) {
    out.method({ name, descriptor }, ACCESS.public, (given) => {
      if (given.length !== declared.length || fields.length + given.length !== wanted.length) {
        throw new LinkError('ClassFormatError', `${target.name} does not fit the lambda ${name}${descriptor}`);
      }
      return [
        target.kind === HANDLE.constructor ? [out.useType(OP.new, result), OP.dup] : [],
        fields.map((field) => [LOAD_THIS, out.use(OP.getfield, field)]),
        given.map(({ type: erased, load }, index) => [
          load,
          convert(out, erased, declared[index]),
          convert(out, declared[index], wanted[fields.length + index]),
        ]),
        out.use(opcodeOf(target), target),
        convertResult(out, result, splitMethodDescriptor(descriptor).result),
      ];
    });
  }
  return out.finish([classNameOf(type), ...interfaces]);
}

/** A handle takes a method's receiver as its first parameter, and returns a constructor's object. */
function typeOf({ kind, className, descriptor }: MethodHandle): { parameters: string[]; result: string } {
  const { parameters, result } = splitMethodDescriptor(descriptor);
  const owner = className.startsWith('[') ? className : `L${className};`;
  if (kind === HANDLE.constructor) return { parameters, result: owner };
  return { parameters: kind === HANDLE.static ? parameters : [owner, ...parameters], result };
}

/** The compiler treats `invokeinterface` as it does `invokevirtual`. */
function opcodeOf({ kind }: MethodHandle): number {
  if (kind === HANDLE.static) return OP.invokestatic;
  return kind === HANDLE.virtual || kind === HANDLE.interface ? OP.invokevirtual : OP.invokespecial;
}

function convertResult(out: Assembler, from: string, to: string): Bytecode {
  if (to === 'V') return [[], OP.pop, OP.pop2][wordsIn(from)];
  if (from === 'V') throw new LinkError('ClassFormatError', 'A lambda returns nothing where a value is needed');
  return convert(out, from, to);
}

/** What `altMetafactory` takes after its first three arguments: flags, and a counted list for some of them. */
function extrasOf({ args, pool }: CallSite): { interfaces: string[]; bridges: string[] } {
  const rest = args.slice(3);
  const nextInt = (): number => Number(pool.literal(rest.shift() ?? 0).value);
  const flags = rest.length > 0 ? nextInt() : 0;
  const listIf = (flag: number): number[] => (flags & flag ? rest.splice(0, nextInt()) : []);
  const markers = listIf(FLAG.markers).map((index) => pool.className(index));
  return {
    interfaces: flags & FLAG.serializable ? [...markers, 'java/io/Serializable'] : markers,
    bridges: listIf(FLAG.bridges).map((index) => pool.methodType(index)),
  };
}
