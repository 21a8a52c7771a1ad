import { slot } from '../../api/core/context.ts';
import { IDENTITY, type Matrix, multiply } from '../../graphics/3d/matrix.ts';
import type { Target } from '../../graphics/3d/render-state.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject, newString } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import type { Appearance } from './Appearance.ts';
import { type Camera, projectionOf } from './Camera.ts';
import { boxed, newHashtable } from './hashtables.ts';
import type { IndexBuffer } from './IndexBuffer.ts';
import { isA, PACKAGE } from './kinds.ts';
import type { Light } from './Light.ts';
import { IMPLEMENTATION_PROPERTIES, MAX_VIEWPORT_SIZE } from './limits.ts';
import { checkBetween, checkIndex, checkState, ints } from './members.ts';
import * as targets from './rendering/binding.ts';
import { bufferGeometry } from './rendering/geometry.ts';
import { drawNodes, drawSubmesh, lightsAmong, placeBranch, type View } from './rendering/renderer.ts';
import { type ViewedLight, viewLight } from './rendering/states.ts';
import { checkedInverse, transformBetween } from './scene/coordinates.ts';
import { spendOnObjects } from './scene/traversal.ts';
import { storedMatrix, type Transform } from './Transform.ts';
import type { VertexBuffer } from './VertexBuffer.ts';
import type { World } from './World.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Graphics3D: Graphics3D;
  }
}

/** None of them changes the picture. */
const HINTS = { ANTIALIAS: 2, DITHER: 4, TRUE_COLOR: 8, OVERWRITE: 16 } as const;
const ALL_HINTS = Object.values(HINTS).reduce((all: number, hint) => all | hint, 0);

interface LightSlot {
  readonly light: Light | null;
  readonly toWorld: Matrix;
}

export interface Graphics3D extends JavaObject {
  binding: targets.Binding | null;
  hints: number;
  hasDepth: boolean;
  /** Kept from one target to the next, and as large as the largest has needed. */
  depths: Uint16Array | null;
  viewportX: number;
  viewportY: number;
  viewportWidth: number;
  viewportHeight: number;
  depthNear: number;
  depthFar: number;
  camera: Camera | null;
  cameraToWorld: Matrix;
  worldToCamera: Matrix;
  lights: LightSlot[];
}

const instance = slot('m3g.graphics3D', () =>
  newObject<Graphics3D>(`${PACKAGE}/Graphics3D`, {
    cameraToWorld: storedMatrix(IDENTITY),
    worldToCamera: storedMatrix(IDENTITY),
    lights: [],
  }),
);

const matrixOf = (transform: Transform | null): Matrix => transform?.matrix ?? IDENTITY;
const lightSlot = (light: Light | null, toWorld: Matrix): LightSlot => ({ light, toWorld: storedMatrix(toWorld) });

function bindTarget(self: Graphics3D, target: Reference, hasDepth = true, hints = 0): void {
  checkState(self.binding === null, 'A rendering target is bound already');
  checkArgument((hints & ~ALL_HINTS) === 0, `${hints} is not a set of rendering hints`);
  targets.bind(self, target, hasDepth);
  self.hints = hints;
}

function setCamera(self: Graphics3D, camera: Camera | null, toWorld: Matrix): void {
  self.worldToCamera.set(checkedInverse(toWorld));
  self.cameraToWorld.set(toWorld);
  self.camera = camera;
}

/** Returns `null` if the camera's view volume is empty. */
function viewOf({ camera, worldToCamera, lights: slots }: Graphics3D, target: Target): View | null {
  checkState(camera !== null, 'There is no current camera');
  const projection = projectionOf(camera);
  const lights: ViewedLight[] = [];
  for (const { light, toWorld } of slots) {
    if (light?.isRendered) lights.push(viewLight(light, multiply(worldToCamera, toWorld)));
  }
  spendOnObjects(slots.length);
  return projection && { target, worldToCamera, projection, scope: camera.scope, lights };
}

function renderWorld(self: Graphics3D, world: World): void {
  const target = targets.targetOf(self);
  const { activeCamera, background } = world;
  const cameraToWorld = activeCamera && transformBetween(activeCamera, world);
  checkState(cameraToWorld !== null, 'The world has no active camera among its nodes');
  checkState(targets.fitsTarget(background, target), targets.BACKGROUND_MISMATCH);
  setCamera(self, activeCamera, cameraToWorld);
  const nodes = placeBranch(world, IDENTITY);
  self.lights = lightsAmong(nodes).map(({ node, toWorld }) => lightSlot(node, toWorld));
  targets.clear(target, background);
  const view = viewOf(self, target);
  if (view) drawNodes(view, nodes);
}

function renderSubmesh(
  self: Graphics3D,
  vertices: VertexBuffer,
  indices: IndexBuffer,
  appearance: Appearance,
  transform: Transform | null,
  scope = -1,
): void {
  const view = viewOf(self, targets.targetOf(self));
  if (!view || (view.scope & scope) === 0) return;
  drawSubmesh(view, bufferGeometry(vertices), indices, appearance, matrixOf(transform), scope, 1);
}

export const graphics3DClass = javaClass<Graphics3D>(`${PACKAGE}/Graphics3D`, { ownsArrays: true })
  .constants(ints(HINTS))
  .state({
    binding: null,
    hints: 0,
    hasDepth: true,
    depths: null,
    viewportX: 0,
    viewportY: 0,
    viewportWidth: 0,
    viewportHeight: 0,
    depthNear: 0,
    depthFar: 1,
    camera: null,
    cameraToWorld: null,
    worldToCamera: null,
    lights: null,
  })
  .methods({
    'static Graphics3D getInstance()': instance,
    'static Hashtable getProperties()': () =>
      newHashtable(Object.entries(IMPLEMENTATION_PROPERTIES).map(([key, value]) => [newString(key), boxed(value)])),

    'void bindTarget(Object target)': (self, target) => bindTarget(self, target),
    'void bindTarget(Object target, boolean depthBuffer, int hints)': bindTarget,
    'void releaseTarget()': targets.release,
    'Object? getTarget()': (self) => self.binding?.object ?? null,
    'int getHints()': (self) => self.hints,
    'boolean isDepthBufferEnabled()': (self) => self.hasDepth,
    'void setViewport(int x, int y, int width, int height)': (self, x, y, width, height) => {
      for (const size of [width, height]) checkBetween('size of the viewport', size, 1, MAX_VIEWPORT_SIZE);
      targets.setViewport(self, x, y, width, height);
    },
    'int getViewportX()': (self) => self.viewportX,
    'int getViewportY()': (self) => self.viewportY,
    'int getViewportWidth()': (self) => self.viewportWidth,
    'int getViewportHeight()': (self) => self.viewportHeight,
    'void setDepthRange(float near, float far)': (self, near, far) => {
      for (const depth of [near, far]) checkBetween('end of the depth range', depth, 0, 1);
      self.depthNear = near;
      self.depthFar = far;
    },
    'float getDepthRangeNear()': (self) => self.depthNear,
    'float getDepthRangeFar()': (self) => self.depthFar,

    'void clear(Background? background)': (self, background) => {
      const target = targets.targetOf(self);
      checkArgument(targets.fitsTarget(background, target), targets.BACKGROUND_MISMATCH);
      targets.clear(target, background);
    },
    'void render(World world)': renderWorld,
    'void render(Node node, Transform? transform)': (self, node, transform) => {
      const isDrawable = (['Mesh', 'Sprite3D', 'Group'] as const).some((name) => isA(node, name));
      checkArgument(isDrawable, 'The node is not a mesh, a sprite or a group');
      const view = viewOf(self, targets.targetOf(self));
      if (view) drawNodes(view, placeBranch(node, matrixOf(transform)));
    },
    'void render(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance, Transform? transform)': (
      self,
      ...args
    ) => renderSubmesh(self, ...args),
    'void render(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance, Transform? transform, int scope)':
      renderSubmesh,

    'void setCamera(Camera? camera, Transform? transform)': (self, camera, transform) =>
      setCamera(self, camera, matrixOf(transform)),
    'Camera? getCamera(Transform? transform)': (self, transform) => {
      transform?.matrix.set(self.cameraToWorld);
      return self.camera;
    },
    'int addLight(Light light, Transform? transform)': (self, light, transform) =>
      self.lights.push(lightSlot(light, matrixOf(transform))) - 1,
    'void setLight(int index, Light? light, Transform? transform)': ({ lights }, index, light, transform) => {
      lights[checkIndex(index, lights.length)] = lightSlot(light, matrixOf(transform));
    },
    'void resetLights()': (self) => {
      self.lights = [];
    },
    'int getLightCount()': (self) => self.lights.length,
    'Light? getLight(int index, Transform? transform)': ({ lights }, index, transform) => {
      const { light, toWorld } = lights[checkIndex(index, lights.length)];
      transform?.matrix.set(toWorld);
      return light;
    },
  });
