import type { Folder } from '../../folder.ts';
import { readEclipseProject } from './eclipse.ts';
import { readNetBeansProject } from './netbeans.ts';
import { ARCHIVE, ECLIPSE_FILE, type JavaProject, NETBEANS_FILE } from './project.ts';

export function readJavaProject(folder: Folder): JavaProject {
  if (folder.has(NETBEANS_FILE)) return readNetBeansProject(folder);
  return folder.has(ECLIPSE_FILE) ? readEclipseProject(folder) : readPlainProject(folder);
}

/** The layout of the Wireless Toolkit, and of a folder that no tool made. */
function readPlainProject(folder: Folder): JavaProject {
  const archives = folder.hasFolder('lib') ? folder.list('lib', ARCHIVE) : [];
  return {
    roots: ['src', ...(folder.has('res') ? ['res'] : [])].map((path) => ({ path, excludes: [] })),
    libraries: archives.map(({ path }) => ({ path, isPacked: true })),
    charsetOf: () => undefined,
  };
}
