import { createHash } from 'node:crypto';
import { QUICKJS_SHA256 } from '../../runtime/script/quickjs/binary.ts';
import * as steps from '../../runtime/states/migration-steps.ts';
import { MIGRATIONS } from '../../runtime/states/migrations.ts';
import numberFields from '../../runtime/states/number-fields.json';
import textFields from '../../runtime/states/text-fields.json';
import { assets } from '../support/assets.ts';
import { readCode } from './support/read-code.ts';
import { lineOf, missingMigrations, numberFieldsOf, readSchema, textFieldsOf } from './support/schema.ts';

const recorded = readSchema();
let present;
beforeAll(async () => {
  present = await readCode();
}, 300_000);

test('whatever was renamed or dropped has its migration in runtime/states/migrations.ts', () => {
  expect(missingMigrations(recorded.entries, MIGRATIONS.slice(recorded.revision), present)).toEqual([]);
});

test('the schema is up to date. If it is not, run `npm run states -- schema`', () => {
  const lines = (entries) => [...new Set(entries.map(lineOf))].sort();
  expect(lines(recorded.entries)).toEqual(lines(present));
  expect(recorded.revision).toBe(MIGRATIONS.length);
  expect(numberFields).toEqual(numberFieldsOf(present));
  expect(textFields).toEqual(textFieldsOf(present));
});

test('the schema knows what the fields of the 3D and Siemens classes hold', () => {
  const unknown = present.filter(({ part, kinds }) => ['m3g', 'siemens'].includes(part) && kinds.includes('unknown'));
  expect(unknown.map(lineOf)).toEqual([]);
});

test('QuickJS is the build whose memory stored states hold', () => {
  expect(createHash('sha256').update(assets.read('script/quickjs.wasm')).digest('hex')).toBe(QUICKJS_SHA256);
});

describe('a change to the code is refused until it has its migration', () => {
  const edited = (edit) => present.flatMap((entry) => edit(entry) ?? entry);
  const field = (from, to, isOwner = () => true) =>
    edited((entry) => (entry.field === from && isOwner(entry.owner) ? (to ? { ...entry, field: to } : []) : entry));
  const owner = (from, to) => edited((entry) => (entry.owner === from ? { ...entry, owner: to } : entry));
  const gained = (type, name, kinds) => [...present, { type, owner: name, field: 'fresh', kinds }];
  const isLayer = (name) => /Layer|Sprite/.test(name) && name !== 'LayerManager';

  test.each([
    [
      'a field of a Java class',
      () => field('markedPos', 'at', (name) => name.includes('Resource')),
      steps.renameField('jamjar/ResourceStream', 'markedPos', 'at'),
    ],
    ['a field of an api class', () => field('live', 'now'), steps.renameField('StoreEnumeration', 'live', 'now')],
    [
      'an inherited field',
      () =>
        present.flatMap((entry) =>
          entry.type === 'api' && isLayer(entry.owner) && !entry.field
            ? [entry, { ...entry, field: 'z', kinds: ['number'] }]
            : entry,
        ),
      steps.addField('Layer', 'z', () => 0),
    ],
    [
      'a field of a record',
      () => field('dueAt', 'at', (name) => name.endsWith('QueuedEvent')),
      steps.renameField(['dueAt', 'continuation'], 'dueAt', 'at'),
    ],
    ["a field of the system's", () => field('notesPlayed'), steps.dropField(['notesPlayed'], 'notesPlayed')],
    [
      "a field of the application manager's",
      () => field('deadline', 'endsAt'),
      steps.renameField(['deadline'], 'deadline', 'endsAt'),
    ],
    [
      'a required field',
      () => gained('record', 'monitor/Monitor', ['number']),
      steps.addField(['entering'], 'fresh', () => 0),
    ],
    ['a slot', () => field('rms', 'stores'), steps.renameSlot('rms', 'stores')],
    ['a class', () => owner('Playback', 'Voice'), steps.renameClass('Playback', 'Voice')],
    ['a continuation', () => owner('rms.built', 'rms.done'), steps.renameContinuation('rms.built', 'rms.done')],
    [
      'a text that a field holds',
      () => edited((entry) => ({ ...entry, kinds: entry.kinds.map((kind) => kind.replace('"joining"', '"joins"')) })),
      steps.renameValue(['awaited'], 'status', 'joining', 'joins'),
    ],
  ])('%s', (_, change, migration) => {
    expect(missingMigrations(present, [], change())).not.toEqual([]);
    expect(missingMigrations(present, [migration], change())).toEqual([]);
  });

  test('a migration that reaches other records too is refused', () => {
    const changed = field('rows', 'lines', (name) => name.endsWith('GridResource'));
    expect(missingMigrations(present, [steps.renameField(['cells'], 'rows', 'lines')], changed)).toEqual([]);
    expect(missingMigrations(present, [steps.renameField(['kind'], 'kind', 'sort')], present)).not.toEqual([]);
  });

  test('a call of the sandbox can neither go nor change', () => {
    expect(missingMigrations(present, [], owner('sound.play', 'sound.start'))).toHaveLength(1);
    const retyped = edited((entry) => (entry.owner === 'sound.play' ? { ...entry, kinds: ['(int)value'] } : entry));
    expect(missingMigrations(present, [], retyped)).toHaveLength(1);
  });

  test('an addition that older states can do without needs none', () => {
    expect(missingMigrations(present, [], gained('record', 'monitor/Monitor', ['number', 'undefined']))).toEqual([]);
    expect(missingMigrations(present, [], gained('object', 'java/util/Vector', ['number']))).toEqual([]);
    expect(missingMigrations(present, [], gained('record', 'another/Record', ['number']))).toEqual([]);
  });
});
