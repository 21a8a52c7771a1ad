import type { Implementation } from '../binding/declaration.ts';
import type { Signature } from '../binding/signature.ts';
import { ACCESS, type Code } from '../classfile/class-file.ts';
import { dotted, type MethodType, parseMethodDescriptor } from '../classfile/descriptors.ts';
import type { Value } from '../objects.ts';
import { type JavaClass, memberKey } from './java-class.ts';

/**
 * A method as compiled code calls it: with the space left on the host's stack, the receiver if there is one, and the
 * arguments. A long is passed as its low word and then its high word, and returns its high word in `HIGH`.
 */
export type Routine = (room: number, ...args: Value[]) => Value;

export type MethodBody =
  | { readonly kind: 'bytecode'; readonly code: Code }
  | { readonly kind: 'library'; readonly signature: Signature; readonly implementation: Implementation }
  | { readonly kind: 'none' };

export class Method {
  readonly type: MethodType;
  private title: string | null = null;

  /** @param build Makes the routine, when the method is first called. */
  constructor(
    readonly owner: JavaClass,
    readonly name: string,
    readonly descriptor: string,
    readonly access: number,
    readonly body: MethodBody,
    private readonly build: (method: Method) => Routine,
  ) {
    this.type = parseMethodDescriptor(descriptor);
  }

  /** A getter that replaces itself, and not a stub: a call site that has seen only one function can inline it. */
  get run(): Routine {
    const value = this.build(this);
    Object.defineProperty(this, 'run', { value });
    return value;
  }

  get key(): string {
    return memberKey(this.name, this.descriptor);
  }

  get isStatic(): boolean {
    return this.has(ACCESS.static);
  }

  get isVirtual(): boolean {
    return !this.has(ACCESS.static | ACCESS.private) && !this.name.startsWith('<');
  }

  /** Whether classes inherit its body from an interface. */
  get isDefault(): boolean {
    return this.owner.isInterface && this.isVirtual && this.body.kind !== 'none' && !this.has(ACCESS.abstract);
  }

  has(flags: number): boolean {
    return (this.access & flags) !== 0;
  }

  toString(): string {
    this.title ??= `${dotted(this.owner.name)}.${this.name}`;
    return this.title;
  }
}
