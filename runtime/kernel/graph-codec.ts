/**
 * Serializes a graph of plain data, with its shared references and cycles. A function, or an instance of a class that
 * the extension does not know, is an error. This enforces the rule that a suspended machine is plain data.
 *
 * The output is the contents of every buffer, a JSON text, and the length of that text. Buffers come first and are
 * aligned to words, so that the parts that are the same in two snapshots are quick to find.
 */
import { strFromU8, strToU8 } from 'fflate';
import { concatenate, split } from './bytes.ts';

/** Tells the codec how to encode and decode objects that are not plain. */
export interface CodecHooks<Tag = unknown> {
  /** A JSON value from which `create` can make the object again. Its own properties follow, unless it is opaque. */
  describe(object: object): { tag: Tag; opaque?: boolean } | undefined;
  create(tag: Tag): object;
  finishView(view: ArrayBufferView): ArrayBufferView;
}

const NO_HOOKS: CodecHooks<never> = {
  describe: () => undefined,
  create: () => ({}),
  finishView: (view) => view,
};

const VIEWS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
};
type ViewName = keyof typeof VIEWS;
type View = InstanceType<(typeof VIEWS)[ViewName]>;

/** A reference to a node is `[index]`. A value that JSON cannot represent is an object. */
type Encoded = null | boolean | number | string | [number] | { number?: string; bigint?: string };

type Node =
  | { kind: 'array' | 'set' | 'map'; items: Encoded[] }
  | { kind: 'record'; tag?: unknown; items: Encoded[] }
  | { kind: 'view'; type: ViewName; buffer: number; offset: number; length: number };

interface Header {
  root: Encoded;
  nodes: Node[];
  bufferLengths: number[];
}

const LENGTH_BYTES = 4;

export function encodeGraph<Tag>(root: unknown, hooks: CodecHooks<Tag> = NO_HOOKS): Uint8Array {
  const objects = new Map<object, number>();
  const buffers = new Map<ArrayBufferLike, number>();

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

  function toNode(object: object): Node {
    const described = hooks.describe(object);
    const properties = (): Encoded[] => Object.entries(object).flatMap(([key, value]) => [key, encode(value)]);
    if (described) return { kind: 'record', tag: described.tag, items: described.opaque ? [] : properties() };
    if (Array.isArray(object)) return { kind: 'array', items: Array.from(object, encode) };
    if (object instanceof Set) return { kind: 'set', items: Array.from(object, encode) };
    if (object instanceof Map) return { kind: 'map', items: [...object].flat().map(encode) };
    if (ArrayBuffer.isView(object)) {
      const { buffer, byteOffset: offset, length, [Symbol.toStringTag]: type } = object as View;
      return { kind: 'view', type, buffer: indexIn(buffers, buffer), offset, length };
    }
    if (Object.getPrototypeOf(Object.getPrototypeOf(object)) === null) return { kind: 'record', items: properties() };
    throw new Error(`An instance of ${object.constructor.name} is not plain data`);
  }

  const header: Header = { root: encode(root), nodes: [], bufferLengths: [] };
  // The map grows as it is walked, so a long chain of objects needs no recursion.
  for (const object of objects.keys()) header.nodes.push(toNode(object));
  header.bufferLengths = [...buffers.keys()].map(({ byteLength }) => byteLength);
  const text = strToU8(JSON.stringify(header));
  const length = new Uint8Array(Uint32Array.of(text.length).buffer);
  const contents = [...buffers.keys()].flatMap((buffer) => [
    new Uint8Array(buffer),
    new Uint8Array(-buffer.byteLength & 3),
  ]);
  return concatenate([...contents, text, length]);
}

/** Cuts an encoded graph into views: each buffer, and then the rest. */
export function sectionsOf(bytes: Uint8Array): Uint8Array[] {
  return split(bytes, [...readHeader(bytes).bufferLengths.map(toWholeWords), bytes.length]);
}

function toWholeWords(length: number): number {
  return length + (-length & 3);
}

function readHeader(bytes: Uint8Array): Header {
  const [textLength] = new Uint32Array(new Uint8Array(bytes.subarray(-LENGTH_BYTES)).buffer);
  return JSON.parse(strFromU8(bytes.subarray(-LENGTH_BYTES - textLength, -LENGTH_BYTES)));
}

export function decodeGraph<Tag>(bytes: Uint8Array, hooks: CodecHooks<Tag> = NO_HOOKS): unknown {
  const { root, nodes, bufferLengths } = readHeader(bytes);
  const sections = split(bytes, bufferLengths.map(toWholeWords));
  const buffers = sections.map((section, index) => new Uint8Array(section.subarray(0, bufferLengths[index])).buffer);

  const objects = nodes.map((node): object => {
    if (node.kind === 'view') {
      return hooks.finishView(new VIEWS[node.type](buffers[node.buffer], node.offset, node.length));
    }
    if (node.kind === 'record') return node.tag === undefined ? {} : hooks.create(node.tag as Tag);
    return node.kind === 'array' ? [] : node.kind === 'set' ? new Set() : new Map();
  });

  function decode(encoded: Encoded): unknown {
    if (typeof encoded !== 'object' || encoded === null) return encoded;
    if (Array.isArray(encoded)) return objects[encoded[0]];
    if (encoded.bigint !== undefined) return BigInt(encoded.bigint);
    return encoded.number === undefined ? undefined : Number(encoded.number);
  }

  for (const [index, node] of nodes.entries())
    if (node.kind !== 'view') fill(objects[index], node.kind, node.items.map(decode));
  return decode(root);
}

function fill(object: object, kind: Node['kind'], items: unknown[]): void {
  if (kind === 'array') for (const item of items) (object as unknown[]).push(item);
  else if (kind === 'set') for (const item of items) (object as Set<unknown>).add(item);
  else {
    for (let i = 0; i < items.length; i += 2) {
      if (kind === 'map') (object as Map<unknown, unknown>).set(items[i], items[i + 1]);
      else (object as Record<string, unknown>)[items[i] as string] = items[i + 1];
    }
  }
}

function indexIn<Key>(indices: Map<Key, number>, key: Key): number {
  if (!indices.has(key)) indices.set(key, indices.size);
  return indices.get(key) as number;
}
