import { timeDrawing } from './drawing-timing.ts';
import { withKernelSuite } from './kernel-suite.ts';
import type { Table } from './measure.ts';
import { callInNewProcess } from './new-process.ts';

export async function benchDrawing(): Promise<Table> {
  const rows = await withKernelSuite((jarPath) => callInNewProcess('drawing-timing.ts', timeDrawing, jarPath));
  return { title: 'Drawing', header: ['Work', 'µs', 'Against', 'µs', 'Ratio'], rows };
}
