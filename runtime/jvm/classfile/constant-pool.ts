import { decodeModifiedUtf8 } from '../../api/java/io/modified-utf8.ts';
import type { ByteReader } from './byte-reader.ts';
import { LinkError } from './link-error.ts';

type Entry =
  | { tag: 'utf8'; bytes?: Uint8Array; text?: string }
  | { tag: 'int' | 'float' | 'double'; value: number }
  | { tag: 'long'; value: bigint }
  | { tag: 'class' | 'string' | 'methodType'; index: number }
  | { tag: 'member' | 'nameAndType' | 'handle' | 'dynamic' | 'callSite'; first: number; second: number };

export type Literal =
  | { tag: 'int' | 'float' | 'double'; value: number }
  | { tag: 'long'; value: bigint }
  | { tag: 'class' | 'string'; value: string };

export interface MemberRef {
  readonly className: string;
  readonly name: string;
  readonly descriptor: string;
}

/** A member, and how it is used: a `reference_kind` of The Java Virtual Machine Specification, section 5.4.3.5. */
export interface MethodHandle extends MemberRef {
  readonly kind: number;
}

export class ConstantPool {
  private readonly entries: (Entry | undefined)[] = [undefined];

  /** Without a reader it starts empty, for a class that is generated. */
  constructor(reader?: ByteReader) {
    if (!reader) return;
    for (const count = reader.u2(); this.entries.length < count; ) {
      const entry = readEntry(reader);
      this.entries.push(entry);
      if (entry.tag === 'long' || entry.tag === 'double') this.entries.push(undefined);
    }
  }

  text(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== 'utf8') throw wrongEntry(index);
    entry.text ??= decodeText(entry.bytes as Uint8Array);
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
    return { className: this.className(member.first), ...this.nameAndType(member.second) };
  }

  /** The operand of an `invokedynamic`. `bootstrap` is an index into the class's `bootstrapMethods`. */
  callSite(index: number): { bootstrap: number; name: string; descriptor: string } {
    const site = this.entries[index];
    if (site?.tag !== 'callSite') throw wrongEntry(index);
    return { bootstrap: site.first, ...this.nameAndType(site.second) };
  }

  /** If a constant is computed, the index of its entry in `bootstrapMethods`. */
  bootstrapOf(index: number): number | null {
    const entry = this.entries[index];
    return entry?.tag === 'dynamic' ? entry.first : null;
  }

  methodHandle(index: number): MethodHandle {
    const handle = this.entries[index];
    if (handle?.tag !== 'handle') throw wrongEntry(index);
    return { kind: handle.first, ...this.member(handle.second) };
  }

  /** A method's descriptor. */
  methodType(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== 'methodType') throw wrongEntry(index);
    return this.text(entry.index);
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

  /** Adds a constant, and returns its index. */
  addLiteral(literal: Literal): number {
    const isText = literal.tag === 'class' || literal.tag === 'string';
    return this.add(isText ? { tag: literal.tag, index: this.addText(literal.value) } : (literal as Entry));
  }

  addMember({ className, name, descriptor }: MemberRef): number {
    return this.add({
      tag: 'member',
      first: this.addLiteral({ tag: 'class', value: className }),
      second: this.add({ tag: 'nameAndType', first: this.addText(name), second: this.addText(descriptor) }),
    });
  }

  private addText(text: string): number {
    return this.add({ tag: 'utf8', text });
  }

  private add(entry: Entry): number {
    return this.entries.push(entry) - 1;
  }

  private nameAndType(index: number): { name: string; descriptor: string } {
    const entry = this.entries[index];
    if (entry?.tag !== 'nameAndType') throw wrongEntry(index);
    return { name: this.text(entry.first), descriptor: this.text(entry.second) };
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
    case 15:
      return { tag: 'handle', first: reader.u1(), second: reader.u2() };
    case 16:
      return { tag: 'methodType', index: reader.u2() };
    case 17:
      return { tag: 'dynamic', first: reader.u2(), second: reader.u2() };
    case 18:
      return { tag: 'callSite', first: reader.u2(), second: reader.u2() };
    default:
      throw new LinkError('ClassFormatError', `Constant of unknown kind ${tag}`);
  }
}

function wrongEntry(index: number): LinkError {
  return new LinkError('ClassFormatError', `Constant ${index} is of the wrong kind`);
}

/** A malformed byte in one string is no reason to refuse the whole class. */
const decodeText = (bytes: Uint8Array): string => decodeModifiedUtf8(bytes, () => {});
