/**
 * The recorded schema of states, and its comparison with the code. An entry is `{ type, owner, field, kinds, part }`,
 * and is one line in the file of its part: `type owner field: kind | kind`. An owner's own entry has no field, and an
 * `api` class lists its superclasses there.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SLOTS } from '../../../runtime/jvm/snapshot/nodes.ts';
import { readingOf } from '../../../runtime/kernel/graph-codec.ts';
import { PACKAGE_DIR } from '../../../tools/cli/package-files.ts';

export const CONTINUATIONS = 'continuation';
const FOLDER = join(PACKAGE_DIR, 'test/states/schema');
const REVISION = join(FOLDER, 'revision');
const NUMBER_FIELDS = join(PACKAGE_DIR, 'runtime/states/number-fields.json');
const TEXT_FIELDS = join(PACKAGE_DIR, 'runtime/states/text-fields.json');
/** Stands for the values of a field that are not fixed texts, to find out whether a migration converts them. */
const OTHER_VALUE = Symbol('other');

export const lineOf = ({ type, owner, field, kinds }) =>
  `${type} ${JSON.stringify(owner)}${field && ` ${field}`}:${kinds.length > 0 ? ` ${kinds.toSorted().join(' | ')}` : ''}`;

/** `revision` is how many migrations there were when the entries were recorded. */
export function readSchema() {
  if (!existsSync(FOLDER)) return { revision: 0, entries: [] };
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));
  const lines = files.flatMap((name) => readFileSync(join(FOLDER, name), 'utf8').split(/\r?\n/).filter(Boolean));
  const entries = lines.map((line) => {
    const [, type, owner, field = '', kinds] = /^(\S+) ("[^"]*")(?: (\S+))?:(?: (.*))?$/.exec(line);
    return { type, owner: JSON.parse(owner), field, kinds: kinds?.split(' | ') ?? [] };
  });
  return { revision: Number(readFileSync(REVISION, 'utf8')), entries };
}

export function writeSchema(entries, revision) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const part of new Set(entries.map((entry) => entry.part))) {
    const lines = new Set(entries.filter((entry) => entry.part === part).map(lineOf));
    writeFileSync(join(FOLDER, `${part}.txt`), `${[...lines].sort().join('\n')}\n`);
  }
  writeFileSync(REVISION, `${revision}\n`);
  writeFileSync(NUMBER_FIELDS, `${JSON.stringify(numberFieldsOf(entries), null, 2)}\n`);
  writeFileSync(TEXT_FIELDS, `${JSON.stringify(textFieldsOf(entries), null, 2)}\n`);
}

/** The names of the fields that hold a number wherever they occur. */
export function numberFieldsOf(entries) {
  return primitiveFieldsOf(entries).flatMap(([field, kinds]) =>
    kinds.includes('number') && !kinds.some(isFixedText) ? field : [],
  );
}

/** The fields that hold fixed texts, and never free text or an object, with their texts. */
export function textFieldsOf(entries) {
  const textsOf = (kinds) => kinds.filter(isFixedText).map((kind) => JSON.parse(kind));
  const fields = primitiveFieldsOf(entries).map(([field, kinds]) => [field, textsOf(kinds)]);
  return Object.fromEntries(fields.filter(([, texts]) => texts.length > 0));
}

const isFixedText = (kind) => kind.startsWith('"');

/** Each name of a field that holds neither free text nor an object anywhere, with all that it can hold. */
function primitiveFieldsOf(entries) {
  const isPrimitive = (kind) => isFixedText(kind) || /^(number|bigint|boolean|null|undefined)$/.test(kind);
  const names = [...new Set(entries.map(({ field }) => field))].filter(Boolean).sort();
  const kindsOf = (name) => [...new Set(entries.flatMap(({ field, kinds }) => (field === name ? kinds : [])))].sort();
  return names.map((name) => [name, kindsOf(name)]).filter(([, kinds]) => kinds.every(isPrimitive));
}

/** Says why a state that has the recorded entries would not be read rightly by code that has the present ones. */
export function missingMigrations(recorded, migrations, present) {
  const [before, now] = [ownersOf(recorded), ownersOf(present)];
  return [...before.values()].flatMap((unmigrated) => {
    const old = migrated(unmigrated, migrations);
    const same = now.get(keyOf(old));
    if (same) return differences(old, same);
    if (old.type !== 'record') return [`${keyOf(old)} is gone. ${ADVICE[old.type](old.owner)}`];
    // A record's label is not stored, so any record with the same fields will do.
    const fits = (other) => other.type === 'record' && differences(old, other).length === 0;
    if (old.fields.size === 0 || [...now.values()].some(fits)) return [];
    return [
      `No record is like ${old.owner} now. Migrate its fields or, if nothing reads it, add dropRecord(${ownerOf(old)})`,
    ];
  });
}

const renameTheClass = (name) => `Keep it, or add renameClass('${name}', NEW_NAME)`;
const ADVICE = {
  api: renameTheClass,
  object: renameTheClass,
  [CONTINUATIONS]: (name) => `Keep it, or add renameContinuation('${name}', NEW_NAME)`,
  port: () => 'Keep it, because stored TypeScript suites still call it',
  'guest-entry': () => 'Keep it, because stored TypeScript suites have it under that name',
};

const keyOf = ({ type, owner }) => `${type} ${owner}`;

function ownersOf(entries) {
  const owners = new Map();
  for (const { type, owner, field, kinds } of entries) {
    const key = keyOf({ type, owner });
    if (!owners.has(key)) owners.set(key, { type, owner, kinds: [], fields: new Map() });
    if (field) owners.get(key).fields.set(field, kinds);
    else owners.get(key).kinds = kinds;
  }
  return owners;
}

/** Runs the real migrations on made-up nodes: one for each kind of value that each field can hold. */
function migrated(old, migrations) {
  const { type, owner, kinds, fields } = old;
  if (type === CONTINUATIONS) {
    const step = readingOf({ type: 'record', fields: ['continuation'] }, migrations);
    const [renamed] = step.convert([owner]);
    return { ...old, owner: renamed };
  }
  const isLabel = type === 'record' && owner !== SLOTS;
  const stored = { type, name: isLabel ? undefined : owner, supertypes: kinds, fields: [...fields.keys()] };
  const { shape, convert } = readingOf(stored, migrations);
  const lists = [...fields.values()];
  const result = new Map(shape.fields.map((field) => [field, []]));
  for (let turn = 0; lists.some((list) => turn < list.length); turn++) {
    const given = lists.map((list) => {
      const kind = list[Math.min(turn, list.length - 1)] ?? 'undefined';
      return kind.startsWith('"') ? JSON.parse(kind) : { [OTHER_VALUE]: kind };
    });
    for (const [index, value] of convert(given).entries()) {
      const isText = typeof value === 'string' && lists.some((list) => list.some((kind) => kind.startsWith('"')));
      const kind = isText ? JSON.stringify(value) : value?.[OTHER_VALUE];
      if (kind) result.get(shape.fields[index]).push(kind);
    }
  }
  return { ...old, owner: shape.name ?? owner, fields: result };
}

function differences(old, now) {
  const problems = [];
  const lost = (before, after) =>
    before.filter(
      (kind) => !after.includes(kind) && !after.includes(kind.replace(/".*"$/, 'string')) && !after.includes('unknown'),
    );
  const [owner, subject] = [ownerOf(old), keyOf(old)];
  if (old.type !== 'api' && lost(old.kinds, now.kinds).length > 0) {
    problems.push(`${subject} no longer takes ${lost(old.kinds, now.kinds)}. Keep it as it was, and add another`);
  }
  for (const [field, kinds] of old.fields) {
    const gone = now.fields.has(field) && [...new Set(lost(kinds, now.fields.get(field)))];
    if (!gone) {
      const [what, args] = old.owner === SLOTS ? ['Slot', `'${field}'`] : ['Field', `${owner}, '${field}'`];
      problems.push(`${subject} has lost ${field}. Add rename${what}(${args}, NEW_NAME) or drop${what}(${args})`);
    } else if (gone.length > 0) {
      problems.push(
        `${subject}: ${field} can no longer be ${gone}. Add renameValue or convertField(${owner}, '${field}', ...)`,
      );
    }
  }
  // A Java class's fields start from their declared values, and an optional field may be absent.
  for (const [field, kinds] of old.type === 'object' ? [] : now.fields) {
    if (old.fields.has(field) || kinds.includes('undefined')) continue;
    problems.push(
      `${subject} has gained ${field}, which older states lack. Add addField(${owner}, '${field}', () => DEFAULT)`,
    );
  }
  return problems;
}

/** The owner, as a migration names it. */
function ownerOf({ type, owner, fields }) {
  return type === 'record' ? `[${Array.from(fields.keys(), (field) => `'${field}'`).join(', ')}]` : `'${owner}'`;
}
