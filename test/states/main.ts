/**
 * `npm run states` records additions to the schema of states, and makes the samples that are missing or out of date.
 * `npm run states -- schema` and `npm run states -- samples` do one of the two. With `--all`, every sample is made again.
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { MIGRATIONS } from '../../runtime/states/migrations.ts';

const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const isWanted = (task) => positionals.length === 0 || positionals.includes(task);

if (isWanted('schema')) {
  const { readCode } = await import('./support/read-code.ts');
  const { missingMigrations, readSchema, writeSchema } = await import('./support/schema.ts');
  const [recorded, entries] = [readSchema(), await readCode()];
  const problems = missingMigrations(recorded.entries, MIGRATIONS.slice(recorded.revision), entries);
  if (problems.length > 0) {
    console.error(`Stored states need migrations, in runtime/states/migrations.ts:\n${problems.join('\n')}`);
    process.exit(1);
  }
  writeSchema(entries, MIGRATIONS.length);
  console.log('Recorded the schema.');
}

if (isWanted('samples')) {
  const { isMade, listSamples, MIDLETS_DIR, makeSample } = await import('./support/samples.ts');
  const packGame = async (game) =>
    (await (await import('../../tools/node/index.ts')).packSuite(join(MIDLETS_DIR, game))).jar;
  for (const sample of listSamples().filter((each) => values.all || !isMade(each))) {
    await makeSample(sample, packGame);
    console.log(`Made the sample ${sample.name}.`);
  }
}
