import { type ClassFile, parseClassFile } from '../jvm/classfile/class-file.ts';
import type { MemberRef } from '../jvm/classfile/constant-pool.ts';
import { LinkError } from '../jvm/classfile/link-error.ts';

/** What a suite's classes reference, read from their constant pools without running them. */
export interface References {
  /** The suite's own classes. */
  readonly own: ReadonlyMap<string, ClassFile>;
  /** The paths of the class files that could never be loaded. */
  readonly invalid: readonly string[];
  /** The classes that the suite references and does not contain. */
  readonly classes: ReadonlySet<string>;
  readonly members: readonly MemberRef[];
  /** The strings that look like class names for `Class.forName`, with slashes in place of the dots. */
  readonly probed: ReadonlySet<string>;
  /** Whether any of its code catches the error that a missing class throws. */
  readonly catchesMissingClasses: boolean;
}

const MISSING_CLASS_ERRORS = ['java/lang/NoClassDefFoundError', 'java/lang/Error'];

export function referencesOf(entries: ReadonlyMap<string, Uint8Array>): References {
  const own = new Map<string, ClassFile>();
  const invalid: string[] = [];
  const named: ReturnType<ClassFile['pool']['names']>[] = [];
  for (const [path, bytes] of entries) {
    if (!/\.class$/i.test(path)) continue;
    try {
      const file = parseClassFile(bytes);
      if (file.name !== path.slice(0, -'.class'.length)) throw new LinkError('NoClassDefFoundError', path);
      named.push(file.pool.names());
      own.set(file.name, file);
    } catch (error) {
      // Obfuscators add invalid classes, which are never loaded.
      if (!(error instanceof LinkError)) throw error;
      invalid.push(path);
    }
  }
  const elements = named.flatMap(({ classes }) => classes.map((name) => name.replace(/^\[+(?:L(.*);|.)$/, '$1')));
  const dottedNames = named.flatMap(({ strings }) => strings.filter((text) => /^\w+(\.[\w$]+){2,}$/.test(text)));
  const handlers = [...own.values()].flatMap(({ methods }) => methods.flatMap(({ code }) => code?.ranges ?? []));
  return {
    own,
    invalid,
    classes: new Set(elements.filter((name) => name !== '' && !own.has(name))),
    members: named.flatMap(({ members }) => members),
    probed: new Set(dottedNames.map((name) => name.replaceAll('.', '/'))),
    catchesMissingClasses: handlers.some(({ className }) => MISSING_CLASS_ERRORS.includes(className ?? '')),
  };
}
