import { signal } from '@preact/signals-core';
import type { Failure, MidletState, TraceEvent } from '../../../../runtime/index.ts';
import type { PowerOnOptions } from '../../protocol.ts';
import { describeTraffic } from '../../traffic.ts';

/** The most entries in each list. A game can print on every frame for hours. */
const MAX_ENTRIES = 200;
const MAX_LINE_LENGTH = 2000;

export type LifecycleEvent = Extract<TraceEvent, { kind: 'launch' | 'transition' | 'refusal' }>;

export interface LogLine {
  id: number;
  kind: 'out' | 'err' | 'problem' | 'note';
  text: string;
}

/** What MIDlets have done, as the panels show it. */
export class Journal {
  /** The lifecycle of the running MIDlet, or else the last one. */
  readonly lifecycle = signal<readonly (LifecycleEvent & { id: number })[]>([]);
  readonly state = signal<MidletState | null>(null);
  readonly log = signal<readonly LogLine[]>([]);
  /** Uncaught exceptions, missing members and damaged stores since the last launch. */
  readonly problemCount = signal(0);
  private nextId = 0;
  /** The last line, if it is output that has not had its line break yet. */
  private openLine: LogLine | null = null;
  private lines: LogLine[] = [];

  notePowerOn({ profile, seed, startTime }: PowerOnOptions): void {
    this.addLine('note', `${profile.name} switched on at ${new Date(startTime).toISOString()} with seed ${seed}`);
    this.publish();
  }

  add(events: readonly TraceEvent[]): void {
    for (const event of events) this.record(event);
    if (events.length > 0) this.publish();
  }

  clearLifecycle(): void {
    this.lifecycle.value = [];
    this.state.value = null;
  }

  private record(event: TraceEvent): void {
    switch (event.kind) {
      case 'launch':
        this.clearLifecycle();
        this.problemCount.value = 0;
        this.addLine('note', `Launched ${event.midlet}`);
        this.addToLifecycle(event);
        break;
      case 'transition':
        this.state.value = event.to;
        this.addToLifecycle(event);
        break;
      case 'refusal':
        this.addToLifecycle(event);
        break;
      case 'output':
        this.addOutput(event.stream, event.text);
        break;
      case 'uncaught': {
        const stack = event.stack.map((frame) => `\n  at ${frame}`).join('');
        this.addLine('problem', `Uncaught in ${event.thread}: ${describeFailure(event)}${stack}`);
        break;
      }
      case 'missing':
        this.addLine('problem', `This handset lacks ${event.member}`);
        break;
      case 'damagedStore':
        this.addLine('problem', `The record store ${event.store} is damaged. It was set aside as ${event.keptAt}`);
        break;
      case 'request':
      case 'message':
        this.addLine('note', describeTraffic(event));
        break;
      case 'denied':
        this.addLine('note', `Not allowed to open ${event.address}`);
        break;
    }
  }

  private addToLifecycle(event: LifecycleEvent): void {
    this.lifecycle.value = [...this.lifecycle.peek(), { ...event, id: this.nextId++ }].slice(-MAX_ENTRIES);
  }

  private addOutput(stream: 'out' | 'err', text: string): void {
    for (const [, part, lineBreak] of text.matchAll(/(?!$)([^\n]*)(\n?)/g)) {
      const before = this.openLine?.kind === stream ? this.lines.pop() : undefined;
      const line = this.addLine(stream, (before?.text ?? '') + part);
      if (!lineBreak) this.openLine = line;
    }
  }

  private addLine(kind: LogLine['kind'], text: string): LogLine {
    const line = { id: this.nextId++, kind, text: text.slice(0, MAX_LINE_LENGTH) };
    this.lines.push(line);
    this.openLine = null;
    if (kind === 'problem') this.problemCount.value++;
    return line;
  }

  private publish(): void {
    this.lines = this.lines.slice(-MAX_ENTRIES);
    this.log.value = [...this.lines];
  }
}

export function describeFailure({ exception, message }: Failure): string {
  return message === null ? exception : `${exception}: ${message}`;
}
