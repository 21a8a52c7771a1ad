import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN_PATH } from '../../attributes.ts';

export const NETBEANS_FILE = 'nbproject/project.properties';
export const ECLIPSE_FILE = '.classpath';
export const ARCHIVE = /\.(jar|zip)$/i;

/** A folder whose Java files are compiled, and whose other files go to the root of the JAR. */
export interface Root {
  readonly path: string;
  /** Ant's patterns, from this folder. */
  readonly excludes: readonly string[];
}

export interface LibraryPath {
  /** As the project's file gives it, so it may be of another computer. */
  readonly path: string;
  /** Otherwise it is only compiled against. */
  readonly isPacked: boolean;
}

/** What a project's own files say of it. Paths are from its folder, with `/`. */
export interface JavaProject {
  readonly roots: readonly Root[];
  readonly libraries: readonly LibraryPath[];
  /** Given if the project keeps its attributes in neither a manifest nor a JAD. */
  readonly attributeText?: string;
  charsetOf(path: string): string | undefined;
}

export function isJavaProject(dir: string): boolean {
  const has = (path: string): boolean => existsSync(join(dir, path));
  if (has(MAIN_PATH)) return false;
  if (has(NETBEANS_FILE) || has(ECLIPSE_FILE)) return true;
  return hasSources(dir, false) || hasSources(join(dir, 'src'), true);
}

function hasSources(dir: string, recursive: boolean): boolean {
  try {
    return readdirSync(dir, { recursive, encoding: 'utf8' }).some((path) => path.endsWith('.java'));
  } catch {
    return false;
  }
}
