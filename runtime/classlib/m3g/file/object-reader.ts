import type { JavaTypes } from '../../../jvm/binding/signature-types.ts';
import { type ClassName, isA, kindOf } from '../kinds.ts';
import type { Object3D } from '../Object3D.ts';
import { checkFile, FileError, Reader } from './reader.ts';

/** The number of the first object after the header. */
export const FIRST_INDEX = 2;

/** The objects of one file that have been read so far. */
export interface ObjectTable {
  readonly objects: Object3D[];
  readonly referenced: Set<Object3D>;
  /** Counts work that is out of proportion to the bytes that ask for it, and throws if there is too much. */
  spend(work: number): void;
}

/** Reads one object's data, and resolves its references. */
export class ObjectReader extends Reader {
  constructor(
    data: Uint8Array,
    readonly table: ObjectTable,
  ) {
    super(data, 'its data');
  }

  optional<Name extends ClassName>(name: Name): JavaTypes[Name] | null {
    const index = this.uint32();
    if (index === 0) return null;
    const object = this.table.objects[index - FIRST_INDEX];
    if (!object) throw new FileError(`it refers to object ${index}, which does not come before it`);
    const found = kindOf(object).name;
    this.table.referenced.add(object);
    if (!isA(object, name)) throw new FileError(`it refers to object ${index} as ${name}, but that is ${found}`);
    return object;
  }

  required<Name extends ClassName>(name: Name): JavaTypes[Name] {
    const object = this.optional(name);
    checkFile(object !== null, `its ${name} is null`);
    return object;
  }
}
