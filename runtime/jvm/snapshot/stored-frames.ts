/** A thread's frames in the terms of the class file, as states store them and as a debugger reads them. */
import * as v from 'valibot';
import { signatureOf } from '../binding/bridge.ts';
import { localVariable, STOPS, type WordType } from '../compiler/blocks.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { Value } from '../objects.ts';
import { type CallFrame, type CodeFrame, EXACT, type Frame, PAUSE } from '../threads/frames.ts';
import { javaValue } from './field-names.ts';

const words = v.array(v.custom<Value>(() => true));
/** `method` is a name and a descriptor, with a colon between them. */
const methodName = { className: v.string(), method: v.string() };

const codeFrameSchema = v.object({
  kind: v.literal('code'),
  ...methodName,
  /** Of the instruction, in the method's bytecode. */
  offset: v.number(),
  stop: v.picklist(STOPS),
  /** The offsets of the `jsr` instructions that have not returned, outermost first. */
  subroutines: v.array(v.number()),
  /** A letter for each word: a `WordType`, or `R` for a return address. A long is its low word and then its high word. */
  localTypes: v.string(),
  locals: words,
  stackTypes: v.string(),
  stack: words,
  /** What a synchronized method has locked. */
  lock: v.custom<Value>(() => true),
  /** The bytecodes that have run and are not yet on the clock. */
  work: v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 24)),
});

const frameSchema = v.variant('kind', [
  codeFrameSchema,
  v.object({ kind: v.literal('pause') }),
  v.object({ kind: v.literal('exactCall'), ...methodName, args: words }),
  v.object({ kind: v.literal('virtualCall'), ...methodName, target: v.unknown(), args: v.array(v.unknown()) }),
  v.object({ kind: v.picklist(['answer', 'result']), ...methodName, answer: v.unknown(), high: v.number() }),
  v.object({
    kind: v.literal('step'),
    when: v.picklist(['after', 'recover', 'always']),
    continuation: v.string(),
    state: v.unknown(),
    answer: v.unknown(),
  }),
]);

export type StoredCodeFrame = v.InferOutput<typeof codeFrameSchema>;
export type StoredFrame = v.InferOutput<typeof frameSchema>;

export function storeFrame({ library }: Machine, frame: Frame): StoredFrame {
  if (frame.kind === 'code') return storeCodeFrame(frame);
  if (frame.kind === 'step') return frame;
  if (frame.kind !== 'call') return { ...frame, ...nameOf(frame.method) };
  const { owner, target, member, args } = frame;
  if (owner === PAUSE) return { kind: 'pause' };
  if (owner === EXACT) return { kind: 'exactCall', ...nameOf(target as Method), args: args as Value[] };
  return { kind: 'virtualCall', ...nameOf(library.methodOf(owner, member)), target, args: [...args] };
}

/** The frame must be able to resume, which is true of every frame between two runs of the engine. */
export function storeCodeFrame({ site: { method, point }, values }: CodeFrame): StoredCodeFrame {
  const { pc, place } = point;
  if (!place || !values) throw new Error(`${method.source} has stopped where it cannot resume`);
  const read = (type: WordType, code: string | null): Value =>
    typeof type === 'number' ? type : code === null ? null : method.valueOf(code, values);
  return {
    kind: 'code',
    ...nameOf(method.source),
    offset: pc,
    stop: place.stop,
    subroutines: place.subroutines.map((call) => call.pc),
    localTypes: lettersOf(place.locals),
    locals: place.locals.map((type, slot) => read(type, localVariable(type, slot))),
    stackTypes: lettersOf(place.stack.map(({ type }) => type)),
    stack: place.stack.map(({ type, code }) => read(type, code)),
    lock: values[method.lockIndex] ?? null,
    work: values[0] as number,
  };
}

/** Turns the stored frames of a thread, outermost first, into frames that this build can run. */
export function restoreStack(machine: Machine, stack: unknown[]): void {
  let depth = 0;
  for (const [index, stored] of v.parse(v.array(frameSchema), stack).entries()) {
    const frame = restoreFrame(machine, stored, depth);
    if (frame.kind === 'code') depth += frame.site.method.weight;
    stack[index] = frame;
  }
}

function restoreFrame(machine: Machine, stored: StoredFrame, depth: number): Frame {
  if (stored.kind === 'step') return stored as Frame;
  if (stored.kind === 'pause') return callFrame(PAUSE, {}, '', []);
  const method = machine.linker.load(stored.className).findMethod(stored.method);
  if (!method) throw new Error(`There is no method named ${stored.className}.${stored.method}`);
  switch (stored.kind) {
    case 'code':
      return restoreCodeFrame(machine, method, stored, depth);
    case 'exactCall':
      return callFrame(
        EXACT,
        method,
        '',
        stored.args.map((value) => javaValue(value, true)),
      );
    case 'virtualCall':
      return callFrame(method.owner.name, stored.target as object, signatureOf(method).text, stored.args);
    default: {
      const answer = stored.kind === 'answer' ? javaValue(stored.answer, true) : stored.answer;
      return { kind: stored.kind, method, answer, high: stored.high };
    }
  }
}

function restoreCodeFrame({ compiler }: Machine, source: Method, stored: StoredCodeFrame, depth: number): CodeFrame {
  const site = compiler.siteAt(source, stored.offset, stored.stop, stored.subroutines);
  const place = site?.point.place;
  if (!site || !place || lettersOf(place.stack.map(({ type }) => type)) !== stored.stackTypes) {
    throw new Error(`${source} cannot resume at offset ${stored.offset}`);
  }
  const values = site.method.blankValues();
  const write = (code: string | null, value: Value, mayBeReference: boolean): void => {
    const index = code === null ? -1 : site.method.variables.indexOf(code);
    if (index >= 0) values[index] = javaValue(value, mayBeReference) as Value;
  };
  write('work', stored.work, false);
  write('lock', stored.lock, true);
  // Two builds may disagree about a local only if no path reads it.
  for (const [slot, type] of place.locals.entries()) {
    if (type === stored.localTypes[slot]) write(localVariable(type, slot), stored.locals[slot], type === 'A');
  }
  for (const [index, { type, code }] of place.stack.entries()) write(code, stored.stack[index], type === 'A');
  return { kind: 'code', site, depth, values };
}

function callFrame(owner: string, target: object, member: string, args: unknown[]): CallFrame {
  return { kind: 'call', owner, target, member, args };
}

function nameOf({ owner, key }: Method): { className: string; method: string } {
  return { className: owner.name, method: key };
}

function lettersOf(types: readonly WordType[]): string {
  return types.map((type) => (typeof type === 'number' ? 'R' : type)).join('');
}
