import { MAX_INT } from '../../../api/java/lang/bits.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { COSTS } from '../../../kernel/costs.ts';
import type { AnimationController } from '../AnimationController.ts';
import type { AnimationTrack } from '../AnimationTrack.ts';
import { kindOf } from '../kinds.ts';
import type { Object3D } from '../Object3D.ts';
import { reachableFrom } from '../scene/traversal.ts';
import { Timeline } from './interpolation.ts';

export function sequenceTimeOf(controller: AnimationController, worldTime: number): number {
  return controller.referenceSequenceTime + controller.speed * (worldTime - controller.referenceWorldTime);
}

/** Applies every track that can be reached, and returns for how long their values will hold. */
export function animate(root: Object3D, time: number): number {
  let validity = MAX_INT;
  for (const object of reachableFrom(root)) {
    if (!object.tracks) continue;
    const sums = new Map<number, number[]>();
    for (const track of object.tracks) validity = Math.min(validity, addTrack(track, time, sums));
    const { animators } = kindOf(object);
    for (const [property, sum] of sums) animators[property]?.(object, sum.map(Math.fround));
  }
  return Math.floor(validity);
}

/** Adds a track's weighted value to the sum for its property, and returns the track's validity. */
function addTrack(
  { controller, sequence, property }: AnimationTrack,
  time: number,
  sums: Map<number, number[]>,
): number {
  if (!controller || controller.weight === 0) return Infinity;
  const { activeStart, activeEnd, speed, weight } = controller;
  const isAlwaysActive = activeStart === activeEnd;
  if (!isAlwaysActive && time < activeStart) return activeStart - time;
  if (!isAlwaysActive && time >= activeEnd) return Infinity;

  currentMachine().clock.spend(COSTS.animationTrack + sequence.components * COSTS.element);
  const timeline = new Timeline(sequence);
  const sequenceTime = sequenceTimeOf(controller, time);
  const sum = sums.get(property);
  sums.set(
    property,
    timeline.valueAt(sequenceTime).map((value, i) => (sum ? sum[i] : 0) + weight * value),
  );
  const steady = speed === 0 ? Infinity : timeline.steadyTime(sequenceTime, speed > 0) / Math.abs(speed);
  return Math.min(steady, isAlwaysActive ? Infinity : activeEnd - time);
}
