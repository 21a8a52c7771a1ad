import { exception } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference, ReferenceArray } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import type { AnimationTrack } from './AnimationTrack.ts';
import { animate } from './animation/animate.ts';
import { kindOf, referencesOf, sceneClass } from './kinds.ts';
import { checkIndex, checkLength, setter } from './members.ts';
import { duplicate } from './scene/duplication.ts';
import { reachableFrom, spendOnObjects } from './scene/traversal.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Object3D: Object3D;
  }
}

export interface Object3D extends JavaObject {
  userId: number;
  userObject: Reference | null;
  /** `null` until it has one. */
  tracks: AnimationTrack[] | null;
}

function addAnimationTrack(self: Object3D, track: AnimationTrack): void {
  const { name, animators } = kindOf(self);
  const { property, sequence } = track;
  checkArgument(property in animators, `A ${name} does not have the animated property ${property}`);
  self.tracks ??= [];
  spendOnObjects(self.tracks.length);
  for (const other of self.tracks) {
    checkArgument(other !== track, 'The object has this track already');
    const isAlike = other.property !== property || other.sequence.components === sequence.components;
    checkArgument(isAlike, 'Two tracks for one property have keyframes of different sizes');
  }
  self.tracks.push(track);
}

/** A duplicate has its original's ID. Going depth first still finds the original after a suite has added the copy. */
function find(self: Object3D, id: number): Object3D | null {
  for (const object of reachableFrom(self)) if (object.userId === id) return object;
  return null;
}

function getReferences(self: Object3D, array: ReferenceArray | null): number {
  const references = referencesOf(self);
  spendOnObjects(references.length);
  if (!array) return references.length;
  checkLength(array, references.length);
  const { component } = array.javaClass;
  for (const [index, reference] of references.entries()) {
    if (!component || !reference.javaClass.isAssignableTo(component)) throw exception('ArrayStoreException');
    array[index] = reference;
  }
  return references.length;
}

export const object3DClass = sceneClass<Object3D>(
  'Object3D',
  { modifier: 'abstract', ownsArrays: true, grows: ['addAnimationTrack', 'addChild', 'duplicate'] },
  { references: (self) => self.tracks ?? [] },
)
  .state({ userId: 0, userObject: null, tracks: null })
  .methods({
    'final int animate(int time)': animate,
    'final Object3D duplicate()': duplicate,
    'Object3D? find(int userID)': find,
    'int getReferences(Object3D[]? references)': (self, array) => getReferences(self, array as ReferenceArray | null),
    'void setUserID(int userID)': setter('userId'),
    'int getUserID()': (self) => self.userId,
    'void setUserObject(Object? userObject)': setter('userObject'),
    'Object? getUserObject()': (self) => self.userObject,
    'void addAnimationTrack(AnimationTrack animationTrack)': addAnimationTrack,
    'AnimationTrack? getAnimationTrack(int index)': ({ tracks }, index) =>
      (tracks ?? [])[checkIndex(index, tracks?.length ?? 0)],
    'void removeAnimationTrack(AnimationTrack? animationTrack)': (self, track) => {
      self.tracks &&= self.tracks.filter((each) => each !== track);
    },
    'int getAnimationTrackCount()': (self) => self.tracks?.length ?? 0,
  });
