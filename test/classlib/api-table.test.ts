import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_TITLES, apiTitleOf, loadApi } from '../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../runtime/classlib/index.ts';

const PAGE = join(__dirname, '../../docs/reference/apis.md');
const GENERATED = /(?<=<!-- Generated from here -->\n)[\s\S]*(?=<!-- to here -->)/;

let visible;
beforeAll(async () => {
  const declarations = new Set((await Promise.all(MANIFESTS.map(loadApi))).flatMap((api) => api.declarations));
  visible = [...declarations]
    .filter(({ name, isExtension }) => !isExtension && !name.startsWith('jamjar/'))
    .map(({ name }) => name);
});

function rowsOf(api) {
  const names = visible.filter((name) => apiTitleOf(name) === api).sort();
  const packageOf = (name) => name.slice(0, name.lastIndexOf('/'));
  return [...new Set(names.map(packageOf))].sort().map((each, index) => {
    const classes = names.filter((name) => packageOf(name) === each).map((name) => name.slice(each.length + 1));
    return `| ${index === 0 ? `${api} ` : ''}| \`${each.replaceAll('/', '.')}\` | ${classes.join(', ')} |`;
  });
}

test('docs/reference/apis.md lists the classes that there are (UPDATE_DOCS=1 writes them)', () => {
  const table = ['| API | Package | Classes and interfaces |', '|---|---|---|', ...API_TITLES.flatMap(rowsOf)];
  const absent = API_TITLES.filter((api) => rowsOf(api).length === 0);
  const text = `\n${table.join('\n')}\n\nAbsent: ${absent.join(', ')}.\n\n`;
  const page = () => readFileSync(PAGE, 'utf8');
  if (process.env.UPDATE_DOCS) writeFileSync(PAGE, page().replace(GENERATED, text));
  expect(page().match(GENERATED)[0]).toBe(text);
});
