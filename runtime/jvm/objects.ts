import type { JavaClass } from './linking/java-class.ts';
import type { Monitor } from './threads/monitor.ts';

/** An instance of a Java class. Its prototype holds `javaClass` and the virtual methods. */
export interface JavaObject {
  readonly javaClass: JavaClass;
  /** The number of the last collection that reached it. */
  mark: number;
  /** Made when it is first locked. */
  monitor: Monitor | null;
}

export interface JavaString extends JavaObject {
  value: string;
  /** Its hash code, or 0 until that is known. */
  hash: number;
}

/** An object whose behaviour comes from an instance of an `api/` class. */
export interface BoundObject<Peer = object> extends JavaObject {
  peer: Peer;
}

/** An array of references is a JavaScript array that knows its class. */
export interface ReferenceArray<Element = Reference> extends Array<Element | null> {
  javaClass: JavaClass;
  /** The class of its elements, which each store checks. */
  component: JavaClass;
  mark: number;
}

/** Compiled code keeps a long as two int32s, so it reads a `long[]` through a second view: low word, then high. */
export interface LongArray extends BigInt64Array {
  words: Int32Array;
}

/** `boolean[]` is the `Uint8Array`. */
export type PrimitiveArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | LongArray | Float32Array | Float64Array;

export type JavaArray = PrimitiveArray | ReferenceArray;

export type Reference = JavaObject | JavaArray;

/** What a local variable, an argument or a field holds in compiled code. Booleans are 0 and 1. */
export type Value = number | Reference | null;
