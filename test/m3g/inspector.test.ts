import { fixtureNamed, handsetWith } from '../support/handset.ts';

test('the inspector counts the triangles and pixels of a frame, and the memory of a scene', async () => {
  const handset = await handsetWith(fixtureNamed('suites/m3g-canvas'));
  handset.inspector.open();
  await handset.launch(handset.suites[0].id);
  await handset.advance(300);
  const { frames } = await handset.inspector.profile();
  expect(frames.at(-1).triangles).toBe(2 + 2);
  expect(frames.at(-1).shadedPixels).toBeGreaterThan(120 * 80);

  const { classes, sceneBytes, totals } = await handset.inspector.holdings();
  const sizeOf = (name) => classes.find((usage) => usage.name === `javax.microedition.m3g.${name}`).bytes;
  const [texels, depths] = [64 * 64 * 3, 240 * 300 * 2];
  expect(sizeOf('Image2D')).toBeGreaterThan(texels);
  expect(sizeOf('Graphics3D')).toBeGreaterThan(depths);
  expect(sceneBytes).toBeGreaterThan(texels + depths);
  expect(sceneBytes).toBeLessThan(totals.objects);
});
