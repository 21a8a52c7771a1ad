import { signal } from '@preact/signals-core';
import type { Failure, TraceEvent } from '../../../../runtime/index.ts';
import type { PowerOnOptions } from '../../protocol.ts';

/** The most entries in each list, and of console output in the log. A game can print on every frame for hours. */
const MAX_ENTRIES = 200;
const MAX_TEXT_LENGTH = 2000;
const MAX_LIST_LENGTH = 64;

type Entry<Kind> = Extract<TraceEvent, { kind: Kind }> & { id: number };

export type LifecycleEntry = Entry<'launch' | 'jump' | 'transition' | 'refusal' | 'halt'>;
export type TrafficEntry = Entry<'request' | 'message' | 'received' | 'denied'>;
export type PacketEntry = Entry<'packet'>;

export type Topic = 'out' | 'err' | 'powerOn' | 'launch' | 'uncaught' | 'missing' | 'damagedStore';

/** The panel puts `text` and `detail` into a sentence of the user's language, by `topic`. */
export interface LogLine {
  id: number;
  /** Milliseconds since the launch, if there has been one. */
  at: number | null;
  topic: Topic;
  text: string;
  detail: string;
}

export function isOutput({ topic }: LogLine): boolean {
  return topic === 'out' || topic === 'err';
}

export function isProblem({ topic }: LogLine): boolean {
  return topic === 'uncaught' || topic === 'missing' || topic === 'damagedStore';
}

/**
 * The log of MIDlets' events. It records while the inspector is closed, because users open it after the problem has
 * happened.
 */
export class EventLog {
  /** The lifecycle of the running MIDlet, or else the last one. */
  readonly lifecycle = signal<readonly LifecycleEntry[]>([]);
  readonly traffic = signal<readonly TrafficEntry[]>([]);
  /** Bluetooth has a list of its own, since a game can send hundreds of packets a second. */
  readonly packets = signal<readonly PacketEntry[]>([]);
  readonly log = signal<readonly LogLine[]>([]);
  /** Uncaught exceptions, missing members and damaged stores since the last launch. */
  readonly problemCount = signal(0);
  private nextId = 0;
  /** The last line, if it is output that has not had its line break yet. */
  private openLine: LogLine | null = null;
  private lines: LogLine[] = [];

  notePowerOn({ profile, seed, startTime }: PowerOnOptions): void {
    this.addLine(null, 'powerOn', profile.name, `${new Date(startTime).toISOString()} ${seed}`);
    this.publish();
  }

  add(events: readonly TraceEvent[]): void {
    for (const event of events) this.record(event);
    if (events.length > 0) this.publish();
  }

  clearLifecycle(): void {
    this.lifecycle.value = [];
  }

  clearLog(): void {
    this.lines = [];
    this.openLine = null;
    this.problemCount.value = 0;
    this.publish();
  }

  private record(event: TraceEvent): void {
    switch (event.kind) {
      case 'launch':
        this.startRun();
        this.addLine(event.at, 'launch', event.midlet);
        this.addToLifecycle(event);
        for (const sms of event.unread ?? []) this.record({ ...sms, kind: 'received', isAccepted: true, at: event.at });
        break;
      case 'jump':
        if (!this.isFollowing(event)) this.startRun();
        this.addToLifecycle(event);
        break;
      case 'transition':
      case 'refusal':
      case 'halt':
        this.addToLifecycle(event);
        break;
      case 'output':
        this.addOutput(event);
        break;
      case 'uncaught':
        this.addLine(event.at, 'uncaught', describeFailure(event) + describeStack(event), event.thread);
        break;
      case 'missing':
        this.addLine(event.at, 'missing', event.member);
        break;
      case 'damagedStore':
        this.addLine(event.at, 'damagedStore', event.store, event.keptAt);
        break;
      case 'packet':
        this.packets.value = [...this.packets.peek().slice(1 - MAX_ENTRIES), { ...event, id: this.nextId++ }];
        break;
      case 'request':
      case 'message':
      case 'received':
      case 'denied':
        this.traffic.value = [...this.traffic.peek(), this.entryOf(event)].slice(-MAX_ENTRIES);
        break;
    }
  }

  private startRun(): void {
    this.clearLifecycle();
    this.traffic.value = [];
    this.packets.value = [];
    this.problemCount.value = 0;
  }

  private isFollowing({ suite, midlet }: { suite: string; midlet: string }): boolean {
    const first = this.lifecycle.peek().at(0);
    return first !== undefined && 'midlet' in first && first.suite === suite && first.midlet === midlet;
  }

  private entryOf<Event extends TraceEvent>(event: Event): Event & { id: number } {
    return { ...clipped(event), id: this.nextId++ };
  }

  /** The first entry stays, since it says whose timeline this is. */
  private addToLifecycle(event: Extract<TraceEvent, { kind: LifecycleEntry['kind'] }>): void {
    const entries = [...this.lifecycle.peek(), this.entryOf(event)];
    if (entries.length > MAX_ENTRIES) entries.splice(1, 1);
    this.lifecycle.value = entries;
  }

  private addOutput({ at, stream, text }: Extract<TraceEvent, { kind: 'output' }>): void {
    for (const [, part, lineBreak] of text.matchAll(/(?!$)([^\n]*)(\n?)/g)) {
      const before = this.openLine?.topic === stream ? this.lines.pop() : undefined;
      const line = this.addLine(at, stream, (before?.text ?? '') + part);
      if (!lineBreak) this.openLine = line;
    }
  }

  private addLine(at: number | null, topic: Topic, text: string, detail = ''): LogLine {
    const line = { id: this.nextId++, at, topic, text: clipped(text), detail: clipped(detail) };
    this.lines.push(line);
    this.openLine = null;
    if (isProblem(line)) this.problemCount.value++;
    return line;
  }

  /** Output has a limit of its own, so that it never pushes out a problem. */
  private publish(): void {
    const output = this.lines.filter(isOutput).slice(-MAX_ENTRIES);
    const others = this.lines.filter((line) => !isOutput(line)).slice(-MAX_ENTRIES);
    this.lines = [...output, ...others].sort((a, b) => a.id - b.id);
    this.log.value = [...this.lines];
  }
}

/** Copies a value with its strings and lists truncated, since a suite controls their length. */
function clipped<Value>(value: Value): Value {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.slice(0, MAX_TEXT_LENGTH) as Value;
  if (Array.isArray(value)) return value.slice(0, MAX_LIST_LENGTH).map(clipped) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, clipped(part)])) as Value;
}

export function describeFailure({ exception, message }: Failure): string {
  return message === null ? exception : `${exception}: ${message}`;
}

export function describeStack({ stack }: Failure): string {
  return stack.map((frame) => `\n  at ${frame}`).join('');
}
