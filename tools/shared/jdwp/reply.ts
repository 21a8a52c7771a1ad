import type { DebugValue, GreenThread, JavaClass, Location, Reference } from '../../../runtime/debug.ts';
import type { Ids } from './ids.ts';
import { PacketWriter } from './packets.ts';

const TYPE_TAGS = { class: 1, interface: 2, array: 3 };
/** Every loaded class is verified and prepared. A further bit says that it is initialised, or that this failed. */
const CLASS_STATUSES = { linked: 3, initializing: 3, ready: 7, failed: 11 };

export function signatureOf({ name, isArray }: JavaClass): string {
  return isArray ? name : `L${name};`;
}

/** Writes the body of a reply or an event. */
export class Reply extends PacketWriter {
  constructor(private readonly ids: Ids) {
    super();
  }

  tag(letter: string): this {
    return this.byte(letter.charCodeAt(0));
  }

  object(object: Reference | null): this {
    const thread = object && this.ids.heap.threadOf(object);
    return thread ? this.thread(thread) : this.long(object ? this.ids.objects.idOf(object) : 0);
  }

  taggedObject(object: Reference | null): this {
    return this.tag(object ? this.tagOf(object) : 'L').object(object);
  }

  thread(thread: GreenThread | null): this {
    return this.long(thread ? this.ids.objects.idOf(this.ids.heap.objectOfThread(thread)) : 0);
  }

  classId(javaClass: JavaClass | null): this {
    return this.long(javaClass ? this.ids.classes.idOf(javaClass) : 0);
  }

  taggedClass(javaClass: JavaClass): this {
    const { isArray, isInterface } = javaClass;
    return this.byte(TYPE_TAGS[isArray ? 'array' : isInterface ? 'interface' : 'class']).classId(javaClass);
  }

  classStatus({ state }: JavaClass): this {
    return this.int(CLASS_STATUSES[state.status]);
  }

  location(location: Location | undefined): this {
    if (!location) return this.byte(TYPE_TAGS.class).long(0).long(0).long(0);
    const { method, offset } = location;
    return this.taggedClass(method.owner).long(this.ids.methods.idOf(method)).long(offset);
  }

  tagged(descriptor: string, value: DebugValue): this {
    return (descriptor.length === 1 ? this.tag(descriptor) : this).element(descriptor, value);
  }

  /** A value as an array holds it: with a tag only if it is a reference. */
  element(descriptor: string, value: DebugValue): this {
    switch (descriptor) {
      case 'V':
        return this;
      case 'Z':
      case 'B':
        return this.byte(value as number);
      case 'C':
      case 'S':
        return this.short(value as number);
      case 'I':
        return this.int(value as number);
      case 'J':
        return this.long(value as bigint);
      case 'F':
        return this.float(value as number);
      case 'D':
        return this.double(value as number);
      default:
        return this.taggedObject(value as Reference | null);
    }
  }

  private tagOf(object: Reference): string {
    const { heap, threadGroup } = this.ids;
    if (heap.classOf(object).isArray) return '[';
    if (heap.textOf(object) !== undefined) return 's';
    if (heap.threadOf(object) !== undefined) return 't';
    if (heap.classRepresentedBy(object)) return 'c';
    return object === threadGroup ? 'g' : 'L';
  }
}
