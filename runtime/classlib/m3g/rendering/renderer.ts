import { identity, type Matrix, multiply, normalMatrix } from '../../../graphics/3d/matrix.ts';
import { drawBatch } from '../../../graphics/3d/rasteriser.ts';
import type { Batch, RenderState, Target } from '../../../graphics/3d/render-state.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { COSTS } from '../../../kernel/costs.ts';
import type { Appearance } from '../Appearance.ts';
import { BLENDING } from '../CompositingMode.ts';
import type { IndexBuffer } from '../IndexBuffer.ts';
import { isA } from '../kinds.ts';
import type { Light } from '../Light.ts';
import type { Mesh } from '../Mesh.ts';
import type { Node } from '../Node.ts';
import type { Sprite3D } from '../Sprite3D.ts';
import { throughParent } from '../scene/coordinates.ts';
import { descend } from '../scene/traversal.ts';
import { COLORS, NORMALS, POSITIONS } from '../VertexBuffer.ts';
import { checkIndices, type Geometry, meshGeometry } from './geometry.ts';
import { placeSprite, spriteQuad } from './sprites.ts';
import { renderStateOf, type ViewedLight } from './states.ts';

/** An enabled node, with what it inherits from its ancestors. */
export interface Placed<Type = Node> {
  readonly node: Type;
  readonly toWorld: Matrix;
  readonly alphaFactor: number;
}

export interface View {
  readonly target: Target;
  readonly worldToCamera: Matrix;
  readonly projection: Matrix;
  readonly scope: number;
  readonly lights: readonly ViewedLight[];
}

interface Item {
  readonly placed: Placed<Mesh | Sprite3D>;
  readonly appearance: Appearance;
  readonly submesh: number;
  readonly order: number;
}

const modelView = identity();
const normalView = identity();

/** The nodes of a branch that are enabled for rendering. The root's own transformation is replaced by `rootToWorld`. */
export function placeBranch(root: Node, rootToWorld: Matrix): Placed[] {
  const placed: Placed[] = [];
  descend<Placed>(root, { node: root, toWorld: rootToWorld, alphaFactor: 1 }, (node, parent) => {
    if (!node.isRendered) return null;
    const toWorld = node === root ? rootToWorld : throughParent(node, parent.toWorld);
    placed.push({ node, toWorld, alphaFactor: parent.alphaFactor * node.alphaFactor });
    return placed[placed.length - 1];
  });
  return placed;
}

export function lightsAmong(placed: readonly Placed[]): Placed<Light>[] {
  return placed.filter((each): each is Placed<Light> => isA(each.node, 'Light'));
}

/** Draws lower layers first, within a layer what is opaque before what is blended, and otherwise in the scene's order. */
export function drawNodes(view: View, nodes: readonly Placed[]): void {
  const items: Item[] = [];
  for (const placed of nodes) {
    const { node } = placed;
    if ((node.scope & view.scope) === 0) continue;
    const appearances = isA(node, 'Mesh') ? node.appearances : isA(node, 'Sprite3D') ? [node.appearance] : [];
    for (const [submesh, appearance] of appearances.entries()) {
      if (!appearance) continue;
      const isBlended = (appearance.compositingMode?.blending ?? BLENDING.REPLACE) !== BLENDING.REPLACE;
      items.push({
        placed: placed as Item['placed'],
        appearance,
        submesh,
        order: 2 * appearance.layer + Number(isBlended),
      });
    }
  }
  items.sort((a, b) => a.order - b.order);

  let last: { mesh: Mesh; geometry: Geometry } | undefined;
  for (const { placed, appearance, submesh } of items) {
    const { node, toWorld, alphaFactor } = placed;
    if (isA(node, 'Mesh')) {
      if (last?.mesh !== node) last = { mesh: node, geometry: meshGeometry(node) };
      drawSubmesh(view, last.geometry, node.submeshes[submesh], appearance, toWorld, node.scope, alphaFactor);
    } else {
      const placement = placeSprite(node, multiply(view.worldToCamera, toWorld), view.projection);
      const quad = placement && spriteQuad(node, appearance, placement, alphaFactor, view.target);
      if (quad) draw(view.target, ...quad);
    }
  }
}

export function drawSubmesh(
  view: View,
  geometry: Geometry,
  indices: IndexBuffer,
  appearance: Appearance,
  toWorld: Matrix,
  scope: number,
  alphaFactor: number,
): void {
  checkIndices(indices, geometry);
  const { arrays } = geometry;
  normalMatrix(multiply(view.worldToCamera, toWorld, modelView), normalView);
  const lights = appearance.material ? view.lights.filter((light) => light.scope & scope) : [];
  draw(view.target, renderStateOf(appearance, geometry, lights), {
    triangles: indices.triangles,
    positions: arrays[POSITIONS] as Float32Array,
    bounds: geometry.bounds,
    normals: arrays[NORMALS],
    colors: arrays[COLORS],
    color: geometry.color,
    alphaFactor,
    modelView: multiply(modelView, geometry.toMesh, modelView),
    normalView,
    projection: view.projection,
  });
}

function draw(target: Target, state: RenderState, batch: Batch): void {
  const work = { vertices: 0, litVertices: 0, triangles: 0, drawnTriangles: 0, pixels: 0 };
  drawBatch(target, state, batch, work);
  const { clock, system } = currentMachine();
  clock.spend(
    COSTS.submesh +
      (work.vertices + work.litVertices) * COSTS.vertex +
      (work.triangles + work.drawnTriangles) * COSTS.triangle +
      work.pixels * COSTS.shadedPixel,
  );
  system.drawing.drawCalls++;
  system.drawing.triangles += work.drawnTriangles;
  system.drawing.shadedPixels += work.pixels;
}
