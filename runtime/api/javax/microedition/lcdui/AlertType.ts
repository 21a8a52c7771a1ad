import { platform, slot } from '../../../core/context.ts';
import type { Display } from './Display.ts';
import { displayState } from './display/state.ts';

export type AlertKind = 'info' | 'warning' | 'error' | 'alarm' | 'confirmation';

/** MIDI note numbers. */
const NOTES: Record<AlertKind, number> = { info: 81, warning: 74, error: 62, alarm: 93, confirmation: 86 };
const NOTE_MS = 150;
const NOTE_GAIN = 0.4;

const builtIn = slot('alertTypes', (): Partial<Record<AlertKind, AlertType>> => ({}));

function typeOf(kind: AlertKind): AlertType {
  const types = builtIn();
  types[kind] ??= Object.assign(new AlertType(), { $kind: kind });
  return types[kind];
}

/** The nature of an Alert, which decides its icon and its sound. */
export class AlertType {
  static get INFO(): AlertType {
    return typeOf('info');
  }

  static get WARNING(): AlertType {
    return typeOf('warning');
  }

  static get ERROR(): AlertType {
    return typeOf('error');
  }

  static get ALARM(): AlertType {
    return typeOf('alarm');
  }

  static get CONFIRMATION(): AlertType {
    return typeOf('confirmation');
  }

  /** @internal An application's own type has none, and so neither icon nor sound. */
  readonly $kind: AlertKind | null = null;

  /** Returns whether a sound was made. */
  playSound(_display: Display): boolean {
    return this.$sound();
  }

  /** @internal */
  $sound(): boolean {
    if (!this.$kind || !displayState().foreground) return false;
    platform().sound.playNote(NOTES[this.$kind], NOTE_MS, NOTE_GAIN);
    return true;
  }
}
