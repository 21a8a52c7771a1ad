/**
 * Serializes a graph of plain data, with its shared references and cycles. A function, or an instance of a class that
 * the hooks do not know, is an error. This enforces the rule that a suspended machine is plain data.
 *
 * State files hold this encoding, so it must not change: see docs/reference/state-files.md. Buffers come first and are
 * aligned to words, so that the parts that are the same in two snapshots are quick to find.
 */
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { concatenate, split, viewOf } from './bytes.ts';

/** What many nodes have in common. A node is the index of its shape, and then its values. */
export interface Shape {
  /** `record`, `array`, `set`, `map`, the name of a typed array, or a type that the hooks know. */
  readonly type: string;
  /** The name of a class. */
  readonly name?: string;
  /** The superclasses that it has in the library, so that a migration of their fields reaches it. */
  readonly supertypes?: readonly string[];
  /** The names of the values, if they have names. */
  readonly fields?: readonly string[];
}

export interface Described {
  readonly shape: Shape;
  readonly values: readonly unknown[];
}

/** Tells the codec how to encode and decode objects that are not plain. */
export interface CodecHooks {
  /** Objects of the same shape should share one `Shape` object. */
  describe(object: object): Described | undefined;
  /** @param encoded The node's values, in which references are not resolved yet. */
  create(shape: Shape, encoded: readonly unknown[]): object;
  fill(object: object, shape: Shape, values: readonly unknown[]): void;
  finishView(view: ArrayBufferView): ArrayBufferView;
}

/** How the nodes of one shape are read. When `convert` runs, the objects among its values may still be empty. */
export interface Reading {
  readonly shape: Shape;
  convert(values: unknown[]): unknown[];
}

/** Migrates or checks nodes as they are decoded. It returns `null` for a shape that it leaves alone. */
export type Reviser = (shape: Shape) => Reading | null;

/** Buffers that are divided among unrelated arrays. A view of one is encoded as if it had a buffer of its own. */
export const POOLS = new WeakSet<ArrayBufferLike>();

export const ARRAY: Shape = { type: 'array' };
const SET: Shape = { type: 'set' };
const MAP: Shape = { type: 'map' };

const VIEW_TYPES = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array],
];
type ViewType = new (buffer: ArrayBuffer, offset: number, length: number) => ArrayBufferView;
const VIEWS = new Map(VIEW_TYPES.map((View) => [View.name, { View: View as ViewType, shape: { type: View.name } }]));

/** Data with one of these properties could change a prototype, or pass for a Java object. */
const RESERVED_FIELDS = ['__proto__', 'javaClass'];
const WORD_BYTES = 4;

/** A reference to a node is `[index]`. A value that JSON cannot represent is an object. */
type Encoded = null | boolean | number | string | [number] | { number?: string; bigint?: string };
type Node = [shape: number, ...values: Encoded[]];

const names = v.optional(v.array(v.string()));
const textSchema = v.object({
  root: v.custom<Encoded>(() => true),
  shapes: v.array(v.object({ type: v.string(), name: v.optional(v.string()), supertypes: names, fields: names })),
  nodes: v.custom<Node[]>((nodes) => Array.isArray(nodes) && nodes.every(Array.isArray)),
});

const NO_HOOKS: CodecHooks = {
  describe: () => undefined,
  create({ type }) {
    throw new Error(`There is no type of node named ${type}`);
  },
  fill() {},
  finishView: (view) => view,
};

/** Describes objects by their own properties, with one shape for each list of names. */
export function describerOf(base: Shape): (object: object) => Described {
  const shapes = new Map<string, Shape>();
  return (object) => {
    const fields = Object.keys(object);
    const key = fields.join('\0');
    if (!shapes.has(key)) shapes.set(key, { ...base, fields });
    return { shape: shapes.get(key) as Shape, values: Object.values(object) };
  };
}

export function assignFields(object: object, { fields = [] }: Shape, values: readonly unknown[]): void {
  for (const [index, field] of fields.entries()) (object as Record<string, unknown>)[field] = values[index];
}

export function encodeGraph(root: unknown, hooks = NO_HOOKS): Uint8Array {
  return concatenate(encodeInParts(root, hooks));
}

/** The encoding before it is joined. The graph's buffers are not copied, so use the parts before it changes. */
export function encodeInParts(root: unknown, hooks = NO_HOOKS): Uint8Array[] {
  const objects = new Map<object, number>();
  const shapes = new Map<Shape, number>();
  const buffers = new Map<ArrayBufferLike | ArrayBufferView, number>();
  const describeRecord = describerOf({ type: 'record' });

  function encode(value: unknown): Encoded {
    switch (typeof value) {
      case 'object':
        return value && [indexIn(objects, value)];
      case 'number':
        if (Object.is(value, -0)) return { number: '-0' };
        return Number.isFinite(value) ? value : { number: String(value) };
      case 'bigint':
        return { bigint: String(value) };
      case 'undefined':
        return {};
      case 'string':
      case 'boolean':
        return value;
      default:
        throw new Error(`A ${typeof value} is not plain data: ${String(value).slice(0, 80)}`);
    }
  }

  function describe(object: object): Described {
    if (Array.isArray(object)) return { shape: ARRAY, values: object };
    if (object instanceof Set) return { shape: SET, values: [...object] };
    if (object instanceof Map) return { shape: MAP, values: [...object].flat() };
    if (Object.getPrototypeOf(Object.getPrototypeOf(object)) === null) return describeRecord(object);
    const { buffer, byteOffset, length, [Symbol.toStringTag]: type } = object as Uint8Array;
    const shape = VIEWS.get(type)?.shape;
    if (!shape) throw new Error(`An instance of ${object.constructor.name} is not plain data`);
    if (POOLS.has(buffer)) return { shape, values: [indexIn(buffers, object as Uint8Array), 0, length] };
    return { shape, values: [indexIn(buffers, buffer), byteOffset, length] };
  }

  const encodedRoot = encode(root);
  const nodes: Node[] = [];
  // The map grows as it is walked, so a long chain of objects needs no recursion.
  for (const object of objects.keys()) {
    const { shape, values } = hooks.describe(object) ?? describe(object);
    const node: Node = [indexIn(shapes, shape)];
    for (let index = 0; index < values.length; index++) node.push(encode(values[index]));
    nodes.push(node);
  }
  const text = strToU8(JSON.stringify({ root: encodedRoot, shapes: [...shapes.keys()], nodes }));
  const sections = [...Array.from(buffers.keys(), bytesOf), text];
  const table = Uint32Array.from([...sections.map(({ length }) => length), sections.length]);
  const padded = sections.flatMap((section) => [section, new Uint8Array(-section.length & 3)]);
  return [...padded, new Uint8Array(table.buffer)];
}

function bytesOf(data: ArrayBufferLike | ArrayBufferView): Uint8Array {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}

/** Cuts an encoded graph into views: each buffer, the text, and the table of their lengths. */
export function sectionsOf(bytes: Uint8Array): Uint8Array[] {
  const lengths = lengthsIn(bytes);
  return split(bytes, [...lengths.map((length) => length + (-length & 3)), (lengths.length + 1) * WORD_BYTES]);
}

function lengthsIn(bytes: Uint8Array): number[] {
  const view = viewOf(bytes);
  const end = bytes.length - WORD_BYTES;
  const lengths: number[] = [];
  for (let at = end - view.getUint32(end, true) * WORD_BYTES; at < end; at += WORD_BYTES) {
    lengths.push(view.getUint32(at, true));
  }
  return lengths;
}

/** The bytes may be anything: the result holds only new plain data and what the hooks make, or else this throws. */
export function decodeGraph(bytes: Uint8Array, revisers: readonly Reviser[] = [], hooks = NO_HOOKS): unknown {
  const sections = sectionsOf(bytes);
  const contents = lengthsIn(bytes).map((length, index) => sections[index].subarray(0, length));
  const { root, shapes, nodes } = v.parse(textSchema, JSON.parse(strFromU8(contents.pop() as Uint8Array)));
  const buffers = contents.map((content) => new Uint8Array(content).buffer);
  const readings = shapes.map((shape) => readingOf(shape, revisers));
  const reserved = readings.flatMap(({ shape }) => shape.fields ?? []).find((field) => RESERVED_FIELDS.includes(field));
  if (reserved) throw new Error(`A field cannot be named ${reserved}`);

  const objects = nodes.map(([shapeIndex, ...encoded]): object => {
    const { shape } = itemOf(readings, shapeIndex);
    const View = VIEWS.get(shape.type)?.View;
    if (!View) return PLAIN_TYPES.get(shape.type)?.create() ?? hooks.create(shape, encoded);
    return hooks.finishView(new View(itemOf(buffers, encoded[0]), Number(encoded[1]), Number(encoded[2])));
  });

  function decode(encoded: Encoded): unknown {
    if (typeof encoded !== 'object' || encoded === null) return encoded;
    if (Array.isArray(encoded)) return itemOf(objects, encoded[0]);
    if (encoded.bigint !== undefined) return BigInt(v.parse(bigintText, encoded.bigint));
    return encoded.number === undefined ? undefined : Number(encoded.number);
  }

  for (const [index, [shapeIndex, ...encoded]] of nodes.entries()) {
    const { shape, convert } = readings[shapeIndex];
    if (VIEWS.has(shape.type)) continue;
    const fieldCount = shapes[shapeIndex].fields?.length ?? encoded.length;
    if (encoded.length !== fieldCount) throw new Error('A node does not match its shape');
    (PLAIN_TYPES.get(shape.type) ?? hooks).fill(objects[index] as never, shape, convert(encoded.map(decode)));
  }
  return decode(root);
}

/** Applies revisers in order. */
export function readingOf(shape: Shape, revisers: readonly Reviser[]): Reading {
  let reading: Reading = { shape, convert: (values) => values };
  for (const revise of revisers) {
    const [earlier, next] = [reading, revise(reading.shape)];
    if (next) reading = { shape: next.shape, convert: (values) => next.convert(earlier.convert(values)) };
  }
  return reading;
}

/** Parsing a long number takes quadratic time. */
const bigintText = v.pipe(v.string(), v.maxLength(40));

interface PlainType {
  create(): object;
  fill(object: never, shape: Shape, values: readonly unknown[]): void;
}

const PLAIN_TYPES = new Map<string, PlainType>(
  Object.entries<PlainType>({
    record: { create: () => ({}), fill: assignFields },
    array: {
      create: () => [],
      fill(array: unknown[], _, values) {
        for (const value of values) array.push(value);
      },
    },
    set: {
      create: () => new Set(),
      fill(set: Set<unknown>, _, values) {
        for (const value of values) set.add(value);
      },
    },
    map: {
      create: () => new Map(),
      fill(map: Map<unknown, unknown>, _, values) {
        for (let index = 0; index < values.length; index += 2) map.set(values[index], values[index + 1]);
      },
    },
  }),
);

function itemOf<Item>(items: readonly Item[], index: unknown): Item {
  if (typeof index !== 'number' || !(index in items)) throw new Error('A reference leads nowhere');
  return items[index];
}

function indexIn<Key>(indices: Map<Key, number>, key: Key): number {
  let index = indices.get(key);
  if (index === undefined) {
    index = indices.size;
    indices.set(key, index);
  }
  return index;
}
