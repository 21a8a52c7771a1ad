/** `npm run bench -- [PART [ARGUMENT...]]` runs one part of the benchmark, or every part that needs no argument. */

import { bench3d } from './3d.ts';
import { benchChoice } from './choice.ts';
import { benchCorpus } from './corpus.ts';
import { benchDrawing } from './drawing.ts';
import { benchEndurance } from './endurance.ts';
import { benchGameInPage } from './game-in-page.ts';
import { benchJavaKernels } from './java-kernels.ts';
import { formatTable, type Table } from './measure.ts';
import { callInNewProcess } from './new-process.ts';
import { benchPageLaunch } from './page-launch.ts';
import { benchPageLoad } from './page-load.ts';
import { benchScale } from './scale.ts';
import { benchScriptEngine } from './script-engine.ts';
import { benchScrollBuffer } from './scroll-buffer.ts';
import { benchStartUp } from './start-up.ts';
import { benchStates } from './states.ts';

type Parts = Record<string, (args: readonly string[]) => Promise<Table | Table[]>>;

const WITHOUT_ARGUMENTS: Parts = {
  kernels: benchJavaKernels,
  drawing: benchDrawing,
  '3d': bench3d,
  'start-up': benchStartUp,
  page: benchPageLoad,
  launch: benchPageLaunch,
  script: benchScriptEngine,
  'scroll-buffer': benchScrollBuffer,
  scale: benchScale,
  endurance: benchEndurance,
};
const PARTS: Parts = {
  ...WITHOUT_ARGUMENTS,
  choice: (args) => callInNewProcess('choice.ts', benchChoice, args),
  corpus: (args) => callInNewProcess('corpus.ts', benchCorpus, args),
  states: (args) => callInNewProcess('states.ts', benchStates, args),
  game: benchGameInPage,
};

const [wanted, ...args] = process.argv.slice(2);
if (wanted !== undefined && !Object.hasOwn(PARTS, wanted)) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}
for (const part of wanted === undefined ? Object.keys(WITHOUT_ARGUMENTS) : [wanted])
  for (const table of [await PARTS[part](args)].flat()) console.log(formatTable(table));
