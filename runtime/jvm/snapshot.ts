import * as publicClasses from '../api/index.ts';
import * as internalClasses from '../api/internal.ts';
import { type CodecHooks, decodeGraph, encodeGraph } from '../kernel/graph-codec.ts';
import { Site } from './compiler/site.ts';
import { type ClassState, JavaClass } from './linking/java-class.ts';
import { Method } from './linking/method.ts';
import type { Machine } from './machine.ts';
import { createReferenceArray } from './memory/allocator.ts';
import { toLongArray } from './memory/primitive-arrays.ts';
import { PERMANENT } from './memory/string-table.ts';
import type { JavaObject, JavaString } from './objects.ts';

/** How a snapshot names what is not plain data. Classes are linked again, and no initialiser runs. */
type Tag =
  | [kind: 'class' | 'object' | 'literal' | 'api', name: string]
  | [kind: 'array', className: string, length: number]
  | [kind: 'method', className: string, key: string]
  | [kind: 'site', className: string, key: string, id: number];

const STATEFUL_PARTS = ['scheduler', 'collector', 'strings', 'identities'] as const;

interface MachineState {
  readonly classes: { readonly of: JavaClass; readonly state: ClassState; readonly statics: object }[];
  readonly parts: unknown[];
  readonly slots: Record<string, unknown>;
}

export function saveMachine(machine: Machine): Uint8Array {
  const state: MachineState = {
    classes: [...machine.linker.classes.values()].map((of) => ({ of, state: of.state, statics: { ...of.statics } })),
    parts: STATEFUL_PARTS.map((part) => machine[part].state),
    slots: machine.context.state.slots,
  };
  return encodeGraph(state, codecHooksOf(machine));
}

export function restoreMachine(machine: Machine, bytes: Uint8Array): void {
  // Decoding compiles each suspended method. No class is initialised yet, so they keep every site that a frame can name.
  const { classes, parts, slots } = decodeGraph(bytes, codecHooksOf(machine)) as MachineState;
  for (const { of, state, statics } of classes) {
    of.state = state;
    Object.assign(of.statics, statics);
  }
  for (const [index, part] of STATEFUL_PARTS.entries()) Object.assign(machine[part], { state: parts[index] });
  Object.assign(machine.context.state.slots, slots);
}

function codecHooksOf({ linker, strings, compiler, library }: Machine): CodecHooks<Tag> {
  const exported = Object.entries({ ...publicClasses, ...internalClasses }) as [string, { prototype?: object }][];
  const bound = library.declarations.flatMap(({ name, apiClass }) => (apiClass ? [[name, apiClass] as const] : []));
  const apiPrototypes = new Map([...bound, ...exported].map(([name, { prototype }]) => [name, prototype ?? null]));
  const apiNames = new Map([...apiPrototypes].map(([name, prototype]) => [prototype, name]));
  const methodOf = (className: string, key: string): Method => linker.load(className).methods.get(key) as Method;

  return {
    describe(object) {
      if (object instanceof JavaClass) return { tag: ['class', object.name], opaque: true };
      if (object instanceof Method) return { tag: ['method', object.owner.name, object.key], opaque: true };
      if (object instanceof Site) {
        const { owner, key } = object.method.source;
        return { tag: ['site', owner.name, key, object.id], opaque: true };
      }
      const { javaClass, mark } = object as JavaObject;
      if (mark === PERMANENT) return { tag: ['literal', (object as JavaString).value] };
      if (javaClass) {
        return { tag: Array.isArray(object) ? ['array', javaClass.name, object.length] : ['object', javaClass.name] };
      }
      const name = apiNames.get(Object.getPrototypeOf(object));
      return name === undefined ? undefined : { tag: ['api', name] };
    },

    create(tag) {
      switch (tag[0]) {
        case 'class':
          return linker.load(tag[1]);
        case 'object':
          return new (linker.load(tag[1]).instanceConstructor)();
        case 'literal':
          return strings.literal(tag[1]);
        case 'api':
          return Object.create(apiPrototypes.get(tag[1]) ?? null);
        case 'array':
          return createReferenceArray(linker.load(tag[1]), tag[2]);
        case 'method':
          return methodOf(tag[1], tag[2]);
        case 'site':
          return compiler.compile(methodOf(tag[1], tag[2])).sites[tag[3]];
      }
    },

    finishView: (view) => (view instanceof BigInt64Array ? toLongArray(view) : view),
  };
}
