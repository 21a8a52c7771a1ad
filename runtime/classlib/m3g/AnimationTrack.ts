import { checkArgument } from '../cldc/checks.ts';
import type { AnimationController } from './AnimationController.ts';
import { acceptsComponents, PROPERTY } from './animation/properties.ts';
import type { KeyframeSequence } from './KeyframeSequence.ts';
import { sceneClass } from './kinds.ts';
import { checkOneOf, ints, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    AnimationTrack: AnimationTrack;
  }
}

export interface AnimationTrack extends Object3D {
  sequence: KeyframeSequence;
  controller: AnimationController | null;
  property: number;
}

export const animationTrackClass = sceneClass<AnimationTrack>(
  'AnimationTrack',
  { extends: 'Object3D' },
  { references: (self) => [self.sequence, self.controller] },
)
  .constants(ints(PROPERTY))
  .state({ sequence: null, controller: null, property: 0 })
  .methods({
    'new(KeyframeSequence sequence, int property)': (self, sequence, property) => {
      checkOneOf('animated property', property, Object.values(PROPERTY));
      checkArgument(
        acceptsComponents(property, sequence.components),
        `Keyframes of ${sequence.components} components cannot animate the property ${property}`,
      );
      self.sequence = sequence;
      self.property = property;
    },
    'void setController(AnimationController? controller)': setter('controller'),
    'AnimationController? getController()': (self) => self.controller,
    'KeyframeSequence getKeyframeSequence()': (self) => self.sequence,
    'int getTargetProperty()': (self) => self.property,
  });
