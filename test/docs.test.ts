import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const ROOT = join(__dirname, '..');
const SKIPPED_FOLDERS = ['.git', 'node_modules', 'dist'];

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (SKIPPED_FOLDERS.includes(entry.name)) return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name);
  });

const files = filesIn(ROOT);
const pages = files.filter((file) => file.endsWith('.md'));
const read = (file) => readFileSync(file, 'utf8');
const withoutCodeBlocks = (text) => text.replace(/^ *```.*?^ *```/gms, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...withoutCodeBlocks(read(page)).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  const text = withoutCodeBlocks(read(page)).replace(/`[^`\n]*`/g, '');
  return [...text.matchAll(/\]\(([^)\s]+)\)|<img src="([^"]+)"/g)]
    .map(([, link, image]) => link ?? image)
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => ({ from: page, link, target: link.startsWith('#') ? page + link : join(dirname(page), link) }));
}

function expectToResolve(links) {
  const broken = links.filter(({ target }) => {
    const [path, anchor] = target.split('#');
    return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(0);
  expect(broken.map(({ from, link }) => `${relative(ROOT, from)}: ${link}`)).toEqual([]);
}

test('every relative link and anchor in Markdown resolves', () => {
  expectToResolve(pages.flatMap(linksOf));
});

test('every page of the manual that a comment or message names exists', () => {
  const sources = files.filter((file) => /\.(tsx?|[cm]?js|css|html|txt|md)$/.test(file));
  expectToResolve(
    sources.flatMap((from) =>
      [...read(from).matchAll(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g)].map(([link]) => ({
        from,
        link,
        target: join(ROOT, link),
      })),
    ),
  );
});

test('the README links to every page of the manual', () => {
  const linked = linksOf(join(ROOT, 'README.md')).map(({ target }) => target);
  expect(pages.filter((page) => page.startsWith(join(ROOT, 'docs')) && !linked.includes(page))).toEqual([]);
});
