import { inverse } from '../../runtime/graphics/3d/matrix.ts';
import { startM3g } from './support.ts';

/** A white square from -1 to 1 in the XY plane, made of two triangles. */
function squareOf({ make, call }, appearance = make('Appearance')) {
  const positions = make('VertexArray', 'new(int, int, int)', 4, 3, 1);
  const corners = Int8Array.of(-100, -100, 0, 100, -100, 0, -100, 100, 0, 100, 100, 0);
  call('VertexArray', 'void set(int, int, byte[])', positions, 0, 4, corners);
  const vertices = make('VertexBuffer');
  call('VertexBuffer', 'setPositions', vertices, positions, Math.fround(0.01), null);
  const strip = make('TriangleStripArray', 'new(int, int[])', 0, Int32Array.of(4));
  return make('Mesh', 'new(VertexBuffer, IndexBuffer, Appearance?)', vertices, strip, appearance);
}

test('find gives the original after its duplicate has been added to the world', async () => {
  const { make, call } = await startM3g();
  const [world, models, original] = [make('World'), make('Group'), make('Group')];
  call('Object3D', 'setUserID', original, 7);
  call('Group', 'addChild', models, original);
  call('Group', 'addChild', world, models);
  call('Group', 'addChild', world, call('Object3D', 'duplicate', original));
  expect(call('Object3D', 'find', world, 7) === original).toBe(true);
});

test('no ray passes between two triangles that share an edge', async () => {
  const m3g = await startM3g();
  const group = m3g.make('Group');
  m3g.call('Group', 'addChild', group, squareOf(m3g));
  const pick = 'boolean pick(int, float, float, float, float, float, float, RayIntersection?)';
  const origins = Array.from({ length: 500 }, (_, i) => [i / 70 - 3, 2 - i / 130, 1 + i / 11].map(Math.fround));
  // Each ray goes through the square's centre, which is on its diagonal.
  const misses = origins.filter(([x, y, z]) => !m3g.call('Group', pick, group, -1, x, y, z, -x, -y, -z, null));
  expect(misses).toEqual([]);
});

test.each([-0.25, 0.25])('a parallel camera sees the same fog on both of its sides (Z is %s)', async (z) => {
  const m3g = await startM3g();
  const { make, call, render } = m3g;
  const [world, camera, appearance] = [make('World'), make('Camera'), make('Appearance')];
  call('Appearance', 'setFog', appearance, make('Fog'));
  const square = squareOf(m3g, appearance);
  call('Transformable', 'setTranslation', square, 0, 0, z);
  call('Camera', 'setParallel', camera, 1, 1, -1, 1);
  for (const node of [camera, square]) call('Group', 'addChild', world, node);
  call('World', 'setActiveCamera', world, camera);
  expect(render(world, 1, 1)[0] & 0xffffff).toBe(0xbfbfbf);
});

test('a singular matrix has no inverse, even if elimination leaves rounding errors', () => {
  expect(inverse(Float32Array.of(1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 0, 0, 0, 1))).toBeNull();
  expect(inverse(new Float32Array(16).map((_, i) => i + 1))).toBeNull();
});

test('a matrix that is only tiny, or one float away from singular, has an inverse', () => {
  const tiny = 2 ** -60;
  expect(inverse(Float32Array.of(tiny, 0, 0, 0, 0, tiny, 0, 0, 0, 0, tiny, 0, 0, 0, 0, 1))[0]).toBe(2 ** 60);
  expect(inverse(Float32Array.of(1, 1, 0, 0, 1, 1 + 2 ** -23, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1))[5]).toBe(2 ** 23);
});
