import { decodeModifiedUtf8 } from '../../api/java/io/modified-utf8.ts';
import type { ByteReader } from './byte-reader.ts';
import { LinkError } from './link-error.ts';

type Entry =
  | { tag: 'utf8'; bytes: Uint8Array; text?: string }
  | { tag: 'int' | 'float' | 'double'; value: number }
  | { tag: 'long'; value: bigint }
  | { tag: 'class' | 'string'; index: number }
  | { tag: 'member' | 'nameAndType'; first: number; second: number };

export type Literal =
  | { tag: 'int' | 'float' | 'double'; value: number }
  | { tag: 'long'; value: bigint }
  | { tag: 'class' | 'string'; value: string };

export interface MemberRef {
  readonly className: string;
  readonly name: string;
  readonly descriptor: string;
}

export class ConstantPool {
  private readonly entries: (Entry | undefined)[] = [undefined];

  constructor(reader: ByteReader) {
    for (const count = reader.u2(); this.entries.length < count; ) {
      const entry = readEntry(reader);
      this.entries.push(entry);
      if (entry.tag === 'long' || entry.tag === 'double') this.entries.push(undefined);
    }
  }

  text(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== 'utf8') throw wrongEntry(index);
    entry.text ??= decodeText(entry.bytes);
    return entry.text;
  }

  className(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== 'class') throw wrongEntry(index);
    return this.text(entry.index);
  }

  member(index: number): MemberRef {
    const member = this.entries[index];
    if (member?.tag !== 'member') throw wrongEntry(index);
    const nameAndType = this.entries[member.second];
    if (nameAndType?.tag !== 'nameAndType') throw wrongEntry(member.second);
    const { first, second } = nameAndType;
    return { className: this.className(member.first), name: this.text(first), descriptor: this.text(second) };
  }

  literal(index: number): Literal {
    const entry = this.entries[index];
    if (entry?.tag === 'class' || entry?.tag === 'string') return { tag: entry.tag, value: this.text(entry.index) };
    if (entry && 'value' in entry) return entry;
    throw wrongEntry(index);
  }

  /** Every class, member and string that the pool holds. */
  names(): { classes: string[]; members: MemberRef[]; strings: string[] } {
    const indexesOf = (tag: Entry['tag']) => this.entries.flatMap((entry, index) => (entry?.tag === tag ? index : []));
    return {
      classes: indexesOf('class').map((index) => this.className(index)),
      members: indexesOf('member').map((index) => this.member(index)),
      strings: indexesOf('string').map((index) => String(this.literal(index).value)),
    };
  }
}

function readEntry(reader: ByteReader): Entry {
  const tag = reader.u1();
  switch (tag) {
    case 1:
      return { tag: 'utf8', bytes: reader.bytes(reader.u2()) };
    case 3:
      return { tag: 'int', value: reader.s4() };
    case 4:
      return { tag: 'float', value: reader.float() };
    case 5:
      return { tag: 'long', value: reader.long() };
    case 6:
      return { tag: 'double', value: reader.double() };
    case 7:
      return { tag: 'class', index: reader.u2() };
    case 8:
      return { tag: 'string', index: reader.u2() };
    case 9:
    case 10:
    case 11:
      return { tag: 'member', first: reader.u2(), second: reader.u2() };
    case 12:
      return { tag: 'nameAndType', first: reader.u2(), second: reader.u2() };
    default:
      throw new LinkError('ClassFormatError', `Constant of kind ${tag}, which CLDC does not have`);
  }
}

function wrongEntry(index: number): LinkError {
  return new LinkError('ClassFormatError', `Constant ${index} is of the wrong kind`);
}

/** A malformed byte in one string is no reason to refuse the whole class. */
const decodeText = (bytes: Uint8Array): string => decodeModifiedUtf8(bytes, () => {});
