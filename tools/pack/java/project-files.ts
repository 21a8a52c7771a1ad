import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Folder } from '../folder.ts';
import { isOutside, relocate } from './project-paths.ts';
import type { Root } from './projects/project.ts';

/** Classes from an earlier build, the files of NetBeans' designers, and CVS's own. */
const NOT_RESOURCES = /\.(class|form|mvd|vmd|wsclient)$|(^|\/)CVS\//;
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
    // Otherwise a downloaded project could put any of the user's files into an archive that is then published.
    if (isOutside(root) || !folder.has(root)) {
      warnings.push(
        `The project's folder ${path} is left out, because it is ${isOutside(root) ? 'outside' : 'missing'}`,
      );
      continue;
    }
    folder.refuseLinks(root);
    const patterns = excludes.map((pattern) => pattern.replace(/\/$/, '/**'));
    const isExcluded = picomatch(patterns, ANT_PATTERNS);
    for (const file of filesUnder(folder, root)) {
      const inner = posix.relative(root, file);
      if (isExcluded(inner) || NOT_RESOURCES.test(inner)) continue;
      if (file.endsWith('.java')) sources.add(file);
      // macOS gives file names in decomposed Unicode (NFD).
      else if (!resources.has(inner.normalize())) resources.set(inner.normalize(), file);
    }
  }
  return { sources: [...sources], resources };
}

function filesUnder(folder: Folder, within: string): string[] {
  return folder.list(within).flatMap(({ path, isFolder }) => (isFolder ? filesUnder(folder, path) : path));
}
