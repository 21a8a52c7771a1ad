import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Folder } from '../folder.ts';
import { reasonToLeaveOut, relocate } from './project-paths.ts';
import type { Root } from './projects/project.ts';

/** Classes from an earlier build, backups of sources, the files of NetBeans' designers, and CVS's own. */
const NOT_RESOURCES = /\.(class|java\.(bak|orig)|form|mvd|vmd|wsclient)$|(^|\/)CVS\//;
/** They hold the private keys with which suites are signed. */
const KEY_STORE = /\.(jks|keystore|p12|pfx|sks)$/i;
/** What IDEs and Jamjar write. They are left out where the project's own folder is a root. */
const TOOL_FOLDERS = ['bin/', 'build/', 'deployed/', 'dist/', 'nbproject/', 'verified/'];
/** Only `*`, `**` and `?` are special in Ant's patterns. */
const ANT_PATTERNS = { dot: true, nobrace: true, nobracket: true, noextglob: true, nonegate: true };

export interface ProjectFiles {
  readonly sources: string[];
  /** The path in the project of each path in the JAR. The first root that has a path wins. */
  readonly resources: Map<string, string>;
}

export function listProjectFiles(folder: Folder, roots: readonly Root[], warnings: string[]): ProjectFiles {
  const sources = new Set<string>();
  const resources = new Map<string, string>();
  for (const { path, excludes } of roots) {
    const root = relocate(folder, path);
    const reason = reasonToLeaveOut(folder, root);
    if (reason) {
      warnings.push(`The project's folder ${path} is left out, because it is ${reason}`);
      continue;
    }
    folder.refuseLinks(root);
    const patterns = [...excludes, ...(root === '.' ? TOOL_FOLDERS : [])].map((pattern) =>
      pattern.replace(/\/$/, '/**'),
    );
    const isExcluded = picomatch(patterns, ANT_PATTERNS);
    for (const file of filesUnder(folder, root)) {
      const inner = posix.relative(root, file);
      if (isExcluded(inner) || NOT_RESOURCES.test(inner)) continue;
      if (file.endsWith('.java')) sources.add(file);
      else if (KEY_STORE.test(file)) warnings.push(`${file} is left out, because it is a key store`);
      // macOS gives file names in decomposed Unicode (NFD).
      else if (!resources.has(inner.normalize())) resources.set(inner.normalize(), file);
    }
  }
  return { sources: [...sources], resources };
}

function filesUnder(folder: Folder, within: string): string[] {
  return folder.list(within).flatMap(({ path, isFolder }) => (isFolder ? filesUnder(folder, path) : path));
}
