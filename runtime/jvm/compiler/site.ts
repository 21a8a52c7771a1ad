import type { JavaClass } from '../linking/java-class.ts';
import type { Throwable } from '../threads/throwables.ts';
import type { Point } from './blocks.ts';
import type { CompiledMethod } from './compiled-method.ts';
import { ignoresException } from './ignored-exceptions.ts';

/** A place where a compiled method can stop, to be resumed or to throw. Variables go by their index in a frame. */
export class Site {
  /** In the order in which they are tried. Each one's site takes the exception as its result. */
  handlers: readonly { readonly catches: JavaClass | null; readonly site: Site }[] = [];
  private described: string | null = null;
  private ignores: boolean | null = null;

  constructor(
    readonly method: CompiledMethod,
    /** From 1, in the order of the generated code. */
    readonly id: number,
    readonly point: Point,
    readonly liveReferences: readonly number[],
    readonly results: readonly number[],
    /** Makes the exception of a fault, given its operands. */
    readonly thrower: ((first: never, second: never) => Throwable) | null,
  ) {}

  /** The site of the first handler that takes an exception of this class. */
  handlerOf(thrown: JavaClass): Site | undefined {
    for (const { catches, site } of this.handlers) if (!catches || thrown.isAssignableTo(catches)) return site;
    return undefined;
  }

  /** For a handler's site, whether the method never reads the exception. */
  get ignoresException(): boolean {
    this.ignores ??= ignoresException(this.method.graph, this.point.pc);
    return this.ignores;
  }

  /** A line of a stack trace. */
  get description(): string {
    this.described ??= this.describe();
    return this.described;
  }

  private describe(): string {
    const { source, code } = this.method;
    const line = code.lines.findLast(({ start }) => start <= this.point.pc)?.line;
    const file = source.owner.sourceFile;
    return file && line !== undefined ? `${source}(${file}:${line})` : `${source}`;
  }
}
