import { platform } from '../core/context.ts';
import type { Platform } from './platform.ts';

/** What only the classes for TypeScript suites ask for. The Java engine has its own versions of those. */
export interface ScriptPort {
  totalMemory(): number;
  freeMemory(): number;
  collect(): void;
  /** A file of the suite's archive as UTF-8 text without a byte-order mark, or `null`. */
  readText(path: string): string | null;
}

export interface ScriptPlatform extends Platform {
  readonly script: ScriptPort;
}

export function scriptPort(): ScriptPort {
  return (platform() as ScriptPlatform).script;
}
