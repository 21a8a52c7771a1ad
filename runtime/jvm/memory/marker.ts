import { Handle } from '../../api/core/handle.ts';
import { Site } from '../compiler/site.ts';
import { JavaClass } from '../linking/java-class.ts';
import { Method } from '../linking/method.ts';
import type { JavaObject, Reference, ReferenceArray } from '../objects.ts';
import { type CodeFrame, liveReferences } from '../threads/frames.ts';
import { referenceArrayBytes, textBytes } from './allocator.ts';
import { arrayBytes } from './primitive-arrays.ts';

const HOST_WORD_BYTES = 8;

export interface WeakReference extends JavaObject {
  referent: Reference | null;
}

/** One walk over everything that can be reached: Java objects, and the plain data of the library and of `api/`. */
export class Marker {
  /** The heap bytes of everything that was reached, excluding the resources behind handles. */
  bytes = 0;
  /** Roughly what the library's records and their text take of the host's memory. */
  libraryBytes = 0;
  objects = 0;
  readonly handles = new Set<number>();
  readonly weakReferences: WeakReference[] = [];
  /** Whatever has no `mark` of its own. */
  private readonly seen = new Set<object>();
  private readonly unvisited: object[] = [];

  constructor(private readonly epoch: number) {}

  isLive = (reference: Reference): boolean =>
    'javaClass' in reference ? reference.mark >= this.epoch : this.seen.has(reference);

  markFrom(root: unknown): void {
    this.reach(root);
    for (let next = this.unvisited.pop(); next; next = this.unvisited.pop()) {
      this.objects++;
      this.visit(next);
    }
  }

  /** Marks an object, and returns false if it was marked already. */
  protected claim(object: JavaObject): boolean {
    if (object.mark >= this.epoch) return false;
    object.mark = this.epoch;
    return true;
  }

  protected claimData(data: object): boolean {
    if (this.seen.has(data)) return false;
    this.seen.add(data);
    return true;
  }

  protected visit(thing: object): void {
    if ((thing as JavaObject).javaClass === undefined) this.visitData(thing);
    else if (Array.isArray(thing)) this.visitArray(thing as ReferenceArray);
    else this.visitObject(thing as JavaObject);
  }

  private reach(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const object = value as JavaObject;
    if (object.javaClass === undefined ? this.claimData(value) : this.claim(object)) this.unvisited.push(value);
  }

  private visitObject(object: JavaObject): void {
    const { bytes, references, libraryState } = object.javaClass.instanceLayout;
    const properties = object as unknown as Record<string, unknown>;
    this.bytes += bytes;
    for (const property of references) this.reach(properties[property]);
    for (const property of libraryState) {
      const value = properties[property];
      if (property === 'referent') this.weakReferences.push(object as WeakReference);
      else if (typeof value === 'string') this.bytes += textBytes(value);
      else this.reach(value);
    }
  }

  private visitArray(array: ReferenceArray): void {
    this.bytes += referenceArrayBytes(array.length);
    for (const element of array) this.reach(element);
  }

  /** The library's own records are the handset's memory. Only their contents are charged to the suite. */
  private visitData(data: object): void {
    if (ArrayBuffer.isView(data)) this.bytes += arrayBytes(data.byteLength);
    else if (data instanceof Handle) this.handles.add(data.id);
    else if (data instanceof JavaClass || data instanceof Method || data instanceof Site) return;
    else {
      for (const value of contentsOf(data)) {
        this.libraryBytes += HOST_WORD_BYTES + (typeof value === 'string' ? value.length : 0);
        this.reach(value);
      }
    }
  }
}

function contentsOf(data: object): Iterable<unknown> {
  if (Array.isArray(data) || data instanceof Set) return data;
  if (data instanceof Map) return [...data.keys(), ...data.values()];
  return (data as CodeFrame).site instanceof Site ? liveReferences(data as CodeFrame) : Object.values(data);
}
