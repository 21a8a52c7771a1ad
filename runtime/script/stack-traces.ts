import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { strFromU8 } from 'fflate';
import type { Failure } from '../kernel/trace.ts';
import { type GuestFailure, SCRIPT_NAME } from './protocol.ts';

const MAX_FRAMES = 32;
const MAX_TEXT = 2000;
/** The lines that the engine puts before a script, to make it a function. */
const LINES_BEFORE_SCRIPT = 1;

/** `at name (file:line:column)`, or for a syntax error `at file:line:column`. Both count from 1. */
const FRAME = /^ {4}at (?:(.{1,200}) \()?([\w.]{1,20}):(\d{1,9}):(\d{1,9})\)?$/gm;

/** Maps stack traces to the author's source files. The library's frames are left out. */
export class StackTraces {
  private map: TraceMap | null = null;

  /** @param mapFile It is not parsed until something is thrown. */
  constructor(private mapFile: Uint8Array | null) {}

  failureOf(...[name, message, stack]: GuestFailure): Failure {
    const text = { exception: name.slice(0, MAX_TEXT), message: message.slice(0, MAX_TEXT) || null };
    return { ...text, stack: this.framesOf(stack) };
  }

  /** @param stack As QuickJS writes it. */
  framesOf(stack: string): string[] {
    const frames: string[] = [];
    for (const [, method = '', file, line, column] of stack.matchAll(FRAME)) {
      if (file !== SCRIPT_NAME) continue;
      if (frames.push(`${method}(${this.place(Number(line) - LINES_BEFORE_SCRIPT, Number(column))})`) === MAX_FRAMES)
        break;
    }
    return frames;
  }

  private place(line: number, column: number): string {
    try {
      const { mapFile } = this;
      this.mapFile = null;
      if (mapFile) this.map = new TraceMap(strFromU8(mapFile));
      const original = this.map && originalPositionFor(this.map, { line, column: column - 1 });
      if (original?.source) return `${original.source}:${original.line}`;
    } catch {
      // The source map comes from the suite, and a broken one must not hide the error that is being reported.
    }
    return `${SCRIPT_NAME}:${line}:${column}`;
  }
}
