import type { Input } from '../../runtime/index.ts';

const POINTER = { down: 'pointerDown', move: 'pointerMove', up: 'pointerUp' } as const;

export type FingerPhase = keyof typeof POINTER;

/** The input for a finger on the screen. Finger 0 is MIDP's pointer, and only Nokia's classes see the others. */
export function fingerInput(finger: number, phase: FingerPhase, x: number, y: number): Input {
  return finger === 0 ? { kind: POINTER[phase], x, y } : { kind: 'finger', finger, phase, x, y };
}
