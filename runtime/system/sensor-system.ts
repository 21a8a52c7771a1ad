/** What a host needs to know of a suite's use of the accelerometer and of the handset's location. */
export interface SensorUse {
  /** Whether the suite has a connection to the accelerometer open. */
  readsTilt: boolean;
  /** Whether it has asked where the handset is. */
  asksForLocation: boolean;
  /** Whether it has ever been given a location, so that its state may hold one. */
  holdsLocation: boolean;
}

/** The readings themselves arrive as inputs, and the APIs keep them. */
export class SensorSystem {
  state: SensorUse = { readsTilt: false, asksForLocation: false, holdsLocation: false };
}
