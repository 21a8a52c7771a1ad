import type { Failure } from '../../kernel/trace.ts';
import { dotted } from '../classfile/descriptors.ts';
import type { JavaObject } from '../objects.ts';
import type { Frame } from './frames.ts';

const MAX_TRACE_LINES = 64;

export interface Throwable extends JavaObject {
  message: string | null;
  /** Taken when it is first thrown or printed, since only a suspended thread's stack can be read. */
  stackTrace: string[] | null;
}

/** A suspended thread's Java methods, innermost first. */
export function stackTraceOf(stack: readonly Frame[]): string[] {
  const lines: string[] = [];
  for (let i = stack.length - 1; i >= 0 && lines.length < MAX_TRACE_LINES; i--) {
    const frame = stack[i];
    if (frame.kind === 'code' && !frame.site.method.source.owner.isCallSite) lines.push(frame.site.description);
    else if (frame.kind === 'result') lines.push(frame.method.toString());
  }
  return lines;
}

/** As `Throwable.toString` does it. */
export function describeThrowable({ javaClass, message }: Throwable): string {
  return message === null ? dotted(javaClass.name) : `${dotted(javaClass.name)}: ${message}`;
}

export function failureOf({ javaClass, message, stackTrace }: Throwable): Failure {
  return { exception: dotted(javaClass.name), message, stack: [...(stackTrace ?? [])] };
}
