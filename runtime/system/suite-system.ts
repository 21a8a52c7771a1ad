import { MINUTE } from '../api/java/util/civil-time.ts';
import type { SuitePort } from '../api/platform/suite.ts';
import type { System } from './system.ts';

/** Answers what a suite asks about itself and its handset. */
export class SuiteSystem implements SuitePort {
  constructor(
    private readonly system: System,
    readonly attributes: ReadonlyMap<string, string>,
    private readonly properties: ReadonlyMap<string, string>,
  ) {}

  now(): number {
    return this.system.clock.now;
  }

  date(): number {
    return this.system.clock.date;
  }

  zoneOffset(): number {
    return this.system.clock.utcOffsetMinutes * MINUTE;
  }

  readResource(path: string): Uint8Array | null {
    return this.system.archive.readResource(path);
  }

  appProperty(name: string): string | null {
    if (!this.attributes.has(name)) this.system.trace.record({ kind: 'absentAttribute', name });
    return this.attributes.get(name) ?? null;
  }

  systemProperty(name: string): string | null {
    return this.properties.get(name) ?? null;
  }

  print(stream: 'out' | 'err', text: string): void {
    this.system.trace.record({ kind: 'output', stream, text });
  }

  present(surface: number, x: number, y: number, width: number, height: number): void {
    const { display, drawing } = this.system;
    this.system.blockCaller(display.present(drawing.pixelsOf(surface), { x, y, width, height }));
  }

  setTakesText(takesText: boolean): void {
    this.system.display.state.takesText = takesText;
  }

  vibrate(durationMs: number): void {
    this.system.trace.record({ kind: 'vibration', durationMs });
  }

  flashBacklight(durationMs: number): void {
    this.system.trace.record({ kind: 'backlight', durationMs });
  }

  setBacklight(isOn: boolean): void {
    this.system.trace.record({ kind: 'light', isOn });
  }

  denied(address: string): void {
    this.system.trace.record({ kind: 'denied', address });
  }

  notify(request: 'notifyPaused' | 'notifyDestroyed' | 'resumeRequest'): void {
    this.system.notices.push({ kind: request });
  }
}
