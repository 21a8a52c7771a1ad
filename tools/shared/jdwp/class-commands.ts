/** The commands about classes and their members. */
import {
  ACCESS,
  codeOf,
  type Field,
  type Method,
  type Reference,
  readField,
  variablesIn,
  writeField,
} from '../../../runtime/debug.ts';
import type { CommandSet, Context } from './command.ts';
import { invoke } from './invoke.ts';
import { refuse } from './packets.ts';
import { signatureOf } from './reply.ts';

const ACC_SYNTHETIC = 0x1000;
/** How JDWP marks a member that the compiler made up. Step filters skip such methods. */
const SYNTHETIC = 0xf0000000;

function member({ out }: Context, name: string, descriptor: string, access: number, withGeneric: boolean): void {
  out.string(name).string(descriptor);
  (withGeneric ? out.string('') : out).int(access & ACC_SYNTHETIC ? access | SYNTHETIC : access);
}

function fields(context: Context, withGeneric: boolean): void {
  const { args, out, heap, ids } = context;
  out.list(heap.fieldsOf(args.javaClass()), ({ field, name, access }) => {
    out.long(ids.fields.idOf(field));
    member(context, name, field.descriptor, access, withGeneric);
  });
}

function methods(context: Context, withGeneric: boolean): void {
  const { args, out, ids } = context;
  out.list([...args.javaClass().methods.values()], (method) => {
    const isNative = !codeOf(method) && !method.has(ACCESS.abstract);
    out.long(ids.methods.idOf(method));
    member(context, method.name, method.descriptor, method.access | (isNative ? ACCESS.native : 0), withGeneric);
  });
}

function variableTable({ args, out }: Context, withGeneric: boolean): void {
  const method = args.method();
  const variables = variablesIn(method) ?? refuse('absentInformation');
  out.int(argumentWordsOf(method)).list(variables, ({ start, name, descriptor, length, slot }) => {
    out.long(start).string(name).string(descriptor);
    (withGeneric ? out.string('') : out).int(length).int(slot);
  });
}

function argumentWordsOf({ isStatic, type }: Method): number {
  return type.parameters.reduce((words, kind) => words + (kind === 'J' || kind === 'D' ? 2 : 1), isStatic ? 0 : 1);
}

/** @param receiver `null` for the static fields. */
export function getFields({ args, out, heap }: Context, receiver: Reference | null): void {
  out.list(
    args.list(() => fieldOf(args.field(), receiver, heap)),
    (field) => out.tagged(field.descriptor, readField(field, receiver)),
  );
}

export function setFields({ args, heap }: Context, receiver: Reference | null): void {
  const changes = args.list(() => {
    const field = fieldOf(args.field(), receiver, heap);
    return { field, value: args.untagged(field.descriptor) };
  });
  for (const { field, value } of changes) writeField(field, receiver, value);
}

function fieldOf(field: Field, receiver: Reference | null, heap: Context['heap']): Field {
  const isThere = field.isStatic || (receiver !== null && heap.classOf(receiver).isAssignableTo(field.owner));
  return isThere ? field : refuse('invalidField');
}

function invokeStatic(context: Context, isWanted: (method: Method) => boolean): void {
  const { args, ids } = context;
  const [, thread] = [args.javaClass(), args.thread()];
  const method = ids.methods.get(args.id());
  invoke(context, thread, method && isWanted(method) ? method : refuse('invalidMethod'), null);
}

const isStaticMethod = ({ isStatic, name }: Method): boolean => isStatic && name !== '<clinit>';

export const REFERENCE_TYPE: CommandSet = {
  '1 Signature': ({ args, out }) => out.string(signatureOf(args.javaClass())),
  '2 ClassLoader': ({ args, out }) => args.javaClass() && out.object(null),
  '3 Modifiers': ({ args, out }) => out.int(args.javaClass().access),
  '4 Fields': (context) => fields(context, false),
  '5 Methods': (context) => methods(context, false),
  '6 GetValues': (context) => context.args.javaClass() && getFields(context, null),
  '7 SourceFile': ({ args, out }) => out.string(args.javaClass().sourceFile ?? refuse('absentInformation')),
  '8 NestedTypes'({ args, out, heap }) {
    const prefix = `${args.javaClass().name}$`;
    const nested = heap.classes.filter(({ name }) => name.startsWith(prefix) && !name.includes('$', prefix.length));
    out.list(nested, (javaClass) => out.taggedClass(javaClass));
  },
  '9 Status': ({ args, out }) => out.classStatus(args.javaClass()),
  '10 Interfaces': ({ args, out }) => out.list(args.javaClass().interfaces, (type) => out.classId(type)),
  '11 ClassObject': ({ args, out, heap }) => out.object(heap.mirrorOf(args.javaClass())),
  '12 SourceDebugExtension': () => refuse('absentInformation'),
  '13 SignatureWithGeneric': ({ args, out }) => out.string(signatureOf(args.javaClass())).string(''),
  '14 FieldsWithGeneric': (context) => fields(context, true),
  '15 MethodsWithGeneric': (context) => methods(context, true),
};

export const CLASS_TYPE: CommandSet = {
  '1 Superclass': ({ args, out }) => out.classId(args.javaClass().superclass),
  '2 SetValues': (context) => context.args.javaClass() && setFields(context, null),
  '3 InvokeMethod': (context) => invokeStatic(context, isStaticMethod),
  '4 NewInstance': (context) => invokeStatic(context, ({ name, owner }) => name === '<init>' && !owner.isAbstract),
};

export const ARRAY_TYPE: CommandSet = {
  '1 NewInstance'({ args, out, heap }) {
    const arrayClass = args.javaClass();
    if (!arrayClass.isArray) refuse('invalidClass');
    out.taggedObject(heap.newArray(arrayClass, args.int()) ?? refuse('outOfMemory'));
  },
};

export const INTERFACE_TYPE: CommandSet = {
  '1 InvokeMethod': (context) => invokeStatic(context, isStaticMethod),
};

export const METHOD: CommandSet = {
  '1 LineTable'({ args, out }) {
    const code = codeOf(args.method());
    out.long(code ? 0 : -1).long((code?.bytes.length ?? 0) - 1);
    const lines = code?.lines.toSorted((a, b) => a.start - b.start) ?? [];
    out.list(lines, ({ start, line }) => out.long(start).int(line));
  },
  '2 VariableTable': (context) => variableTable(context, false),
  '4 IsObsolete': ({ args, out }) => args.method() && out.byte(false),
  '5 VariableTableWithGeneric': (context) => variableTable(context, true),
};

export const CLASS_OBJECT_REFERENCE: CommandSet = {
  '1 ReflectedType': ({ args, out, heap }) =>
    out.taggedClass(heap.classRepresentedBy(args.object()) ?? refuse('invalidObject')),
};
