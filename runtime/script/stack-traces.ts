import { eachMapping, type OriginalMapping, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { strFromU8 } from 'fflate';
import type { Failure } from '../kernel/trace.ts';
import type { LoopPlace } from './loop-finder.ts';
import { type GuestFailure, SCRIPT_NAME } from './protocol.ts';

const MAX_FRAMES = 32;
const MAX_TEXT = 2000;
/** The lines that the engine puts before a script, to make it a function. */
const LINES_BEFORE_SCRIPT = 1;

/** `at name (file:line:column)`, or for a syntax error `at file:line:column`. Both count from 1. */
const FRAME = /^ {4}at (?:(.{1,200}) \()?([\w.]{1,20}):(\d{1,9}):(\d{1,9})\)?$/gm;

/** How a loop begins in a packed script. */
const LOOP = /^(for|while|do)\b/;

/** Maps stack traces to the author's source files. The library's frames are left out. */
export class StackTraces {
  private map: TraceMap | null = null;

  /** @param mapFile It is not parsed until something is thrown. */
  constructor(
    private readonly script: Uint8Array,
    private mapFile: Uint8Array | null,
  ) {}

  failureOf(...[name, message, stack]: GuestFailure): Failure {
    const text = { exception: name.slice(0, MAX_TEXT), message: message.slice(0, MAX_TEXT) || null };
    return { ...text, stack: this.framesOf(stack) };
  }

  /** The frames from an endless loop outwards, or `null` if the loop is not in the suite's own code. */
  framesOfLoop(stack: string, { depth, isBeforeLoop }: LoopPlace): string[] | null {
    const lines = stack.trimEnd().split('\n').slice(-depth);
    const [innermost] = this.framesOf(lines[0], isBeforeLoop);
    return innermost ? [innermost, ...this.framesOf(lines.join('\n')).slice(1)] : null;
  }

  /**
   * @param stack As QuickJS writes it.
   * @param toNextLoop Gives the line of the first loop at or after each position.
   */
  framesOf(stack: string, toNextLoop = false): string[] {
    const frames: string[] = [];
    for (const [, method = '', file, line, column] of stack.matchAll(FRAME)) {
      if (file !== SCRIPT_NAME) continue;
      const place = this.place(Number(line) - LINES_BEFORE_SCRIPT, Number(column), toNextLoop);
      if (frames.push(`${method}(${place})`) === MAX_FRAMES) break;
    }
    return frames;
  }

  private place(line: number, column: number, toNextLoop: boolean): string {
    try {
      const { mapFile } = this;
      this.mapFile = null;
      if (mapFile) this.map = new TraceMap(strFromU8(mapFile));
      const original = this.map && originalPositionFor(this.map, { line, column: column - 1 });
      if (original?.source) return `${original.source}:${toNextLoop ? this.nextLoopLine(original) : original.line}`;
    } catch {
      // The source map comes from the suite, and a broken one must not hide the error that is being reported.
    }
    return `${SCRIPT_NAME}:${line}:${column}`;
  }

  /** It goes by the source's order, since minifying moves the statement before a loop into the loop's header. */
  private nextLoopLine(from: OriginalMapping): number {
    const scriptLines = strFromU8(this.script).split('\n');
    let next = Number.POSITIVE_INFINITY;
    eachMapping(this.map as TraceMap, ({ source, originalLine, generatedLine, generatedColumn }) => {
      if (originalLine === null || source !== from.source || originalLine < from.line) return;
      const text = scriptLines[generatedLine - 1].slice(generatedColumn, generatedColumn + 'while('.length);
      if (LOOP.test(text)) next = Math.min(next, originalLine);
    });
    return Number.isFinite(next) ? next : from.line;
  }
}
