import { callAlone } from './alone.ts';
import { timeDrawing } from './drawing-timing.ts';
import { withKernelSuite } from './kernel-suite.ts';
import type { Table } from './measure.ts';

export async function benchDrawing(): Promise<Table> {
  const rows = await withKernelSuite((jarPath) => callAlone('drawing-timing.ts', timeDrawing, jarPath));
  return { title: 'Drawing', header: ['Work', 'µs', 'Against', 'µs', 'Ratio'], rows };
}
