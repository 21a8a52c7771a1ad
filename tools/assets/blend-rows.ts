/** `npm run blend-rows` assembles the rasteriser's WebAssembly into a module that it can import. */
import { readFileSync, writeFileSync } from 'node:fs';
import loadWabt from 'wabt';

const stem = 'runtime/graphics/blend-rows';
const { buffer } = (await loadWabt()).parseWat(`${stem}.wat`, readFileSync(`${stem}.wat`, 'utf8')).toBinary({});
writeFileSync(
  `${stem}.generated.ts`,
  `/** Made from blend-rows.wat by \`npm run blend-rows\`. */\nexport const BLEND_ROWS_WASM = [${buffer.join(', ')}];\n`,
);
