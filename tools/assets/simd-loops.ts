/** `npm run simd-loops` assembles the rasteriser's WebAssembly into a module that it can import. */
import { readFileSync, writeFileSync } from 'node:fs';
import loadWabt from 'wabt';

const stem = 'runtime/graphics/simd/loops';
const { buffer } = (await loadWabt()).parseWat(`${stem}.wat`, readFileSync(`${stem}.wat`, 'utf8')).toBinary({});
writeFileSync(
  `${stem}.generated.ts`,
  `/** Made from loops.wat by \`npm run simd-loops\`. */\nexport const LOOPS_WASM = [${buffer.join(', ')}];\n`,
);
