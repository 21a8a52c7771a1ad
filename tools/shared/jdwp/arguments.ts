import {
  type DebugValue,
  type Field,
  type GreenThread,
  type JavaClass,
  kindOf,
  type Location,
  type Method,
  type Reference,
} from '../../../runtime/debug.ts';
import type { Ids } from './ids.ts';
import { PacketReader, refuse } from './packets.ts';

/** The tags of an object, an array, a string, a thread, a thread group, a class loader and a class. */
const REFERENCE_TAGS = 'L[stglc';

/** Reads the body of a command, and refuses any id that the debugger was not given. */
export class Arguments extends PacketReader {
  constructor(
    body: Uint8Array,
    private readonly ids: Ids,
  ) {
    super(body);
  }

  id(): number {
    return Number(this.long());
  }

  objectOrNull(): Reference | null {
    const id = this.id();
    return id === 0 ? null : (this.ids.objects.get(id) ?? refuse('invalidObject'));
  }

  object(): Reference {
    return this.objectOrNull() ?? refuse('invalidObject');
  }

  /** A thread that has been started. */
  thread(): GreenThread {
    return this.ids.heap.threadOf(this.object()) ?? refuse('invalidThread');
  }

  classOrNull(): JavaClass | null {
    const id = this.id();
    return id === 0 ? null : (this.ids.classes.get(id) ?? refuse('invalidClass'));
  }

  javaClass(): JavaClass {
    return this.classOrNull() ?? refuse('invalidClass');
  }

  /** A class, and then one of its methods. */
  method(): Method {
    this.javaClass();
    return this.ids.methods.get(this.id()) ?? refuse('invalidMethod');
  }

  field(): Field {
    return this.ids.fields.get(this.id()) ?? refuse('invalidField');
  }

  location(): Location {
    this.byte();
    return { method: this.method(), offset: this.id() };
  }

  /** A value that is to be stored as this type. */
  untagged(descriptor: string): DebugValue {
    switch (descriptor) {
      case 'Z':
        return Number(this.boolean());
      case 'B':
        return (this.byte() << 24) >> 24;
      case 'C':
        return this.short() & 0xffff;
      case 'S':
        return this.short();
      case 'I':
        return this.int();
      case 'J':
        return this.long();
      case 'F':
        return this.float();
      case 'D':
        return this.double();
      default: {
        const object = this.objectOrNull();
        return !object || this.ids.heap.isInstance(object, descriptor) ? object : refuse('typeMismatch');
      }
    }
  }

  /** A value with its tag, which is to be stored as this type. */
  tagged(descriptor: string): DebugValue {
    const sent = this.taggedType();
    if (kindOf(sent) !== kindOf(descriptor)) refuse('typeMismatch');
    return this.untagged(kindOf(sent) === 'A' ? descriptor : sent);
  }

  /** Reads a tag, and returns the type that it stands for. */
  taggedType(): string {
    const tag = String.fromCharCode(this.byte());
    if (REFERENCE_TAGS.includes(tag)) return 'Ljava/lang/Object;';
    return 'ZBCSIJFD'.includes(tag) ? tag : refuse('invalidTag');
  }
}
