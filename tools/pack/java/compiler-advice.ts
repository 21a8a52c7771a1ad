/** What to do about a name that a compiler cannot find. Its own message is baffling to someone who learnt Java SE. */
import { posix } from 'node:path';
import { dotted } from '../../../runtime/jvm/classfile/descriptors.ts';
import type { ClassOutline } from './api/outline.ts';

/** Each has the wording of `javac`, and then that of `ecj`. */
const MISSING_CLASS = /symbol: (?:class|variable) (\w+)|: (?:The import [\w.]+\.)?(\w+) cannot be resolved/;
const MISSING_METHOD = /(?:symbol:|The) method (\w+)\(.*(?:location: class|type) (\w+)/;

const SUBSTITUTES: Readonly<Record<string, string>> = {
  List: 'Vector',
  ArrayList: 'Vector',
  LinkedList: 'Vector',
  HashMap: 'Hashtable',
  Map: 'Hashtable',
  HashSet: 'Hashtable',
  BufferedReader: 'InputStreamReader',
  Scanner: 'InputStreamReader',
  FileInputStream: 'Class.getResourceAsStream',
  'Hashtable.keySet': 'keys',
  'Hashtable.values': 'elements',
  'Math.random': 'java.util.Random',
  'String.contains': 'indexOf',
  'String.format': 'the + operator',
  'String.isEmpty': 'length',
  'String.split': 'indexOf and substring',
  'Vector.add': 'addElement or insertElementAt',
  'Vector.clear': 'removeAllElements',
  'Vector.get': 'elementAt',
  'Vector.remove': 'removeElement or removeElementAt',
  'Vector.set': 'setElementAt',
};

/** Adds advice to the problems that have a known remedy. */
export function withAdvice(problems: readonly string[], api: readonly ClassOutline[]): string[] {
  return problems.map((problem) => {
    const advice = adviceOn(problem, api);
    return advice ? `${problem}. ${advice}` : problem;
  });
}

function adviceOn(problem: string, api: readonly ClassOutline[]): string | null {
  // The standard APIs come before the makers' own, which reuse their names.
  const classNamed = (simpleName?: string) => api.find(({ name }) => posix.basename(name) === simpleName)?.name;
  const [, method, owner] = MISSING_METHOD.exec(problem) ?? [];
  const missingClass = MISSING_CLASS.exec(problem)?.slice(1).find(Boolean);
  const name = missingClass ?? `${owner}.${method}`;

  const importable = classNamed(missingClass);
  // Whoever imports `java.util.List` does not want the screen of that name.
  if (importable && !problem.includes('java.util')) return `Import ${dotted(importable)}`;
  if (Object.hasOwn(SUBSTITUTES, name)) return `This is in Java SE only, so use ${SUBSTITUTES[name]}`;
  return classNamed(owner)?.startsWith('java/') ? `A phone's ${owner} has fewer methods than that of Java SE` : null;
}
