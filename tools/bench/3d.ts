/** Compares the 3D rasteriser with Mesa's llvmpipe on one thread. It needs a C compiler and `libosmesa6-dev`. */
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCENE_ROUNDS, timeScene } from './3d-timing.ts';
import { withSuite } from './kernel-suite.ts';
import type { Timing } from './kernel-timing.ts';
import type { Table } from './measure.ts';
import { callInNewProcess } from './new-process.ts';

const SOURCES = fileURLToPath(new URL('3d', import.meta.url));

/** These follow the sources in `3d/`. */
const FRAMES = 100;
const SCENES = {
  textured: '1,200 textured triangles',
  filtered: 'The same, bilinear with mipmaps',
  blended: 'The same, blended by alpha',
  lit: '4,800 triangles, two lights with highlights',
  skinned: 'The same, skinned and textured',
};

/** The two pictures' sums of green may differ by this share. */
const TOLERANCE = 0.01;

function timeMesa(program: string, scene: string): Timing {
  const env = { ...process.env, GALLIUM_DRIVER: 'llvmpipe', LP_NUM_THREADS: '0' };
  const [ms, checksum] = execFileSync(program, [scene, `${SCENE_ROUNDS}`], { env, encoding: 'utf8' }).split(' ');
  return { ms: Number(ms), checksum: Number(checksum) };
}

export function bench3d(): Promise<Table> {
  return withSuite('Globes', [join(SOURCES, 'Globes.java')], async (jarPath) => {
    const program = join(dirname(jarPath), 'llvmpipe');
    execFileSync('cc', ['-O2', join(SOURCES, 'llvmpipe.c'), '-o', program, '-lOSMesa', '-lm']);
    const rows: string[][] = [];
    for (const [scene, description] of Object.entries(SCENES)) {
      const ours = await callInNewProcess('3d-timing.ts', timeScene, jarPath, scene);
      const mesa = timeMesa(program, scene);
      if (!(Math.abs(ours.checksum / mesa.checksum - 1) <= TOLERANCE)) {
        throw new Error(`The pictures of ${scene} differ: their sums are ${ours.checksum} and ${mesa.checksum}`);
      }
      const rates = [ours, mesa].map(({ ms }) => ((1000 * FRAMES) / ms).toFixed(0));
      rows.push([description, ...rates, (mesa.ms / ours.ms).toFixed(2)]);
    }
    return { title: '3D frames per CPU second', header: ['Scene', 'Jamjar', 'llvmpipe', 'Ratio'], rows };
  });
}
