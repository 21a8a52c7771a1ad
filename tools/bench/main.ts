/** `npm run bench -- [PART [ARGUMENT...]]` runs one part of the benchmark, or every part that needs no argument. */
import { benchJavaKernels } from './java-kernels.ts';
import { formatTable, type Table } from './measure.ts';
import { benchScriptEngine } from './script-engine.ts';

const PARTS: Record<string, (args: readonly string[]) => Promise<Table>> = {
  kernels: benchJavaKernels,
  script: benchScriptEngine,
};

const [wanted, ...args] = process.argv.slice(2);
if (wanted !== undefined && !Object.hasOwn(PARTS, wanted)) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}
for (const part of wanted === undefined ? Object.keys(PARTS) : [wanted])
  console.log(formatTable(await PARTS[part](args)));
