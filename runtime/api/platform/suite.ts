/** The running suite's view of the handset: its time, files, attributes and screen, and the application manager. */
export interface SuitePort {
  /** Milliseconds since the handset was switched on, with a fraction. */
  now(): number;
  /** The date, in whole milliseconds since 1970. */
  date(): number;
  /** How many milliseconds the handset's time zone is ahead of UTC. */
  zoneOffset(): number;

  /** A file of the suite's archive, by its path from the root, or `null`. Do not write to it. */
  readResource(path: string): Uint8Array | null;
  appProperty(name: string): string | null;
  systemProperty(name: string): string | null;
  print(stream: 'out' | 'err', text: string): void;

  /**
   * Shows a surface as large as the screen. The rectangle is the part that is the MIDlet's, and not title or soft keys.
   * The calling thread then waits for as long as the handset's frame rate demands.
   */
  present(surface: number, x: number, y: number, width: number, height: number): void;
  /** Says whether the user is editing text, so that a full keyboard should type. */
  setTakesText(takesText: boolean): void;
  vibrate(durationMs: number): void;
  flashBacklight(durationMs: number): void;
  setBacklight(isOn: boolean): void;
  /** Notes that the suite wanted to open an address and was told that it cannot. */
  denied(address: string): void;

  notify(request: 'notifyPaused' | 'notifyDestroyed' | 'resumeRequest'): void;
}
