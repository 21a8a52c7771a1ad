import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_NAMES, apiOf } from '../../runtime/jam/inspect/apis.ts';
import { DECLARATIONS } from '../../runtime/jvm/library/index.ts';

const PAGE = join(__dirname, '../../docs/compatibility.md');
const GENERATED = /(?<=<!-- Generated from here -->\n)[\s\S]*(?=<!-- to here -->)/;

const visible = DECLARATIONS.map(({ name }) => name).filter((name) => !name.startsWith('jamjar/'));

/** The formatter lines tables up. */
const unpadded = (text) => text.replace(/ +/g, ' ').replace(/-{3,}/g, '---');

function rowsOf(api) {
  const names = visible.filter((name) => apiOf(name) === api).sort();
  const packageOf = (name) => name.slice(0, name.lastIndexOf('/'));
  return [...new Set(names.map(packageOf))].sort().map((each, index) => {
    const classes = names.filter((name) => packageOf(name) === each).map((name) => name.slice(each.length + 1));
    return `| ${index === 0 ? api : ''} | \`${each.replaceAll('/', '.')}\` | ${classes.join(', ')} |`;
  });
}

test('every class of the library belongs to an API that an inspection knows', () => {
  expect(visible.filter((name) => !apiOf(name))).toEqual([]);
});

test('docs/compatibility.md lists the classes that there are (UPDATE_DOCS=1 writes them)', () => {
  const table = ['| API | Package | Classes and interfaces |', '| --- | --- | --- |', ...API_NAMES.flatMap(rowsOf)];
  const absent = API_NAMES.filter((api) => rowsOf(api).length === 0);
  const text = `\n${table.join('\n')}\n\nAbsent: ${absent.join(', ')}.\n\n`;
  const page = () => readFileSync(PAGE, 'utf8');
  if (process.env.UPDATE_DOCS) writeFileSync(PAGE, page().replace(GENERATED, text));
  expect(unpadded(page().match(GENERATED)[0])).toBe(unpadded(text));
});
