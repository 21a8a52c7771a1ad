import type { Background } from './Background.ts';
import type { Camera } from './Camera.ts';
import type { Group } from './Group.ts';
import { sceneClass } from './kinds.ts';
import { setter } from './members.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    World: World;
  }
}

export interface World extends Group {
  background: Background | null;
  activeCamera: Camera | null;
}

export const worldClass = sceneClass<World>(
  'World',
  { extends: 'Group' },
  { references: (self) => [self.activeCamera, self.background] },
)
  .state({ background: null, activeCamera: null })
  .methods({
    'new()': () => {},
    'void setBackground(Background? background)': setter('background'),
    'Background? getBackground()': (self) => self.background,
    'void setActiveCamera(Camera camera)': setter('activeCamera'),
    'Camera? getActiveCamera()': (self) => self.activeCamera,
  });
