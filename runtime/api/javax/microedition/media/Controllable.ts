import type { Control } from './Control.ts';
import type { ToneControl } from './control/ToneControl.ts';
import type { VolumeControl } from './control/VolumeControl.ts';

/** Something that has controls. */
export interface Controllable {
  getControls(): Control[];
  getControl(controlType: 'VolumeControl'): VolumeControl;
  getControl(controlType: 'ToneControl'): ToneControl | null;
  /** Finds a control by the simple or full name of its interface. */
  getControl(controlType: string | null): Control | null;
}
