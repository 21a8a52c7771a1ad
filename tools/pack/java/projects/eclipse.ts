import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import type { Folder } from '../../folder.ts';
import { ARCHIVE, ECLIPSE_FILE, type JavaProject } from './project.ts';
import { readProperties } from './properties.ts';

const ENCODINGS_FILE = '.settings/org.eclipse.core.resources.prefs';

type Entry = Partial<Record<'kind' | 'path' | 'excluding' | 'exported', string>>;

/** Reads a project of Eclipse's MTJ or EclipseME. */
export function readEclipseProject(folder: Folder): JavaProject {
  const entries = readEntries(folder);
  // A library that is no archive is a class folder, where projects often keep their resources.
  const roots = entries
    .filter(({ kind, path = '' }) => kind === 'src' || (kind === 'lib' && !ARCHIVE.test(path)))
    .map(({ path, excluding = '' }) => ({ path: path || '.', excludes: excluding.split('|').filter(Boolean) }));
  // Both plug-ins pack this folder whether or not it is listed.
  if (folder.has('res') && !roots.some(({ path }) => path === 'res')) roots.push({ path: 'res', excludes: [] });

  const encodings = folder.has(ENCODINGS_FILE) ? readProperties(folder, ENCODINGS_FILE) : new Map<string, string>();
  const charsetOf = (path: string): string | undefined =>
    path === '.'
      ? encodings.get('encoding/<project>')
      : (encodings.get(`encoding//${path}`) ?? encodings.get(`encoding/${path}`) ?? charsetOf(posix.dirname(path)));
  return {
    roots,
    libraries: entries
      .filter(({ kind, path = '' }) => kind === 'lib' && ARCHIVE.test(path))
      .map(({ path = '', exported }) => ({ path, isPacked: exported === 'true' })),
    charsetOf,
  };
}

function readEntries(folder: Folder): Entry[] {
  const entries: Entry[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => name === 'classpathentry' && entries.push(attributes));
  parser.on('error', ({ message }) => {
    throw folder.error(ECLIPSE_FILE, `it is not valid XML: ${message}`);
  });
  parser.write(new TextDecoder().decode(folder.readUnlinked(ECLIPSE_FILE))).close();
  return entries;
}
