/** The drawing system remembers the surface that it last painted on. */
import { PixelMemory } from '../../runtime/graphics/simd/pixel-memory.ts';
import { decodeGraph, encodeGraph } from '../../runtime/kernel/graph-codec.ts';
import { startSuite } from '../support/suite-context.ts';

const [BLACK, RED, BLUE] = [0xff000000 | 0, 0xffff0000 | 0, 0xff0000ff | 0];

async function paintedSurface() {
  const { system } = await startSuite();
  const { drawing } = system;
  const id = drawing.createSurface(2, 1, BLACK, true);
  const paint = (x, color) => {
    drawing.begin(id, 0, 0, 2, 1, color, false);
    drawing.fillRect(x, 0, 1, 1);
  };
  paint(0, RED);
  return { system, id, paint };
}

test('painting after a restore goes to the restored surface', async () => {
  const { system, id, paint } = await paintedSurface();
  system.restore(decodeGraph(encodeGraph(system.save())));
  paint(1, BLUE);
  expect([...system.drawing.pixelsOf(id).pixels]).toEqual([RED, BLUE]);
});

test('a surface that has been freed cannot be painted on', async () => {
  const { system, paint } = await paintedSurface();
  system.handles.keepOnly(new Set());
  expect(() => paint(1, BLUE)).toThrow('is not a surface');
});

test('a surface that is painted on moves into the memory of the vector loops', async () => {
  const { system, id } = await paintedSurface();
  expect(PixelMemory.shared.addressOf(system.drawing.pixelsOf(id))).not.toBe(0);
});

test('a state cannot give the display a surface, whose pixels move', async () => {
  const { system, id, paint } = await paintedSurface();
  const state = decodeGraph(encodeGraph(system.save()));
  state.parts.display.picture = state.handles.resources.get(id);
  system.restore(state);
  paint(1, BLUE);
  expect([...system.display.picture.pixels]).toEqual([RED, BLACK]);
});
