import { ACCESS, type ClassFile } from '../../jvm/classfile/class-file.ts';
import { type DeclaredMidlet, simpleName } from '../../kernel/midlet-list.ts';
import type { Archive } from '../../system/archive.ts';

export function hasClass(archive: Archive, { className }: DeclaredMidlet): boolean {
  return archive.readClass(className.replaceAll('.', '/')) !== null;
}

const MIDLET = 'javax/microedition/midlet/MIDlet';

/** Finds the MIDlets among the classes, for a JAR whose MIDlets were listed only in a descriptor that is lost. */
export function discoverMidlets(classes: Iterable<ClassFile>): DeclaredMidlet[] {
  const subclasses = new Map<string, ClassFile[]>();
  for (const type of classes) {
    if (!subclasses.get(type.superName)?.push(type)) subclasses.set(type.superName, [type]);
  }
  const family = new Set(subclasses.get(MIDLET));
  for (const { name } of family) for (const subclass of subclasses.get(name) ?? []) family.add(subclass);
  return [...family]
    .filter(({ access }) => !(access & ACCESS.abstract))
    .map(({ name }) => name.replaceAll('/', '.'))
    .sort()
    .map((className) => ({ name: simpleName(className), iconPath: '', className }));
}

/** Authors move a class to another package and leave its old name in the list. It is found if its simple name is unique. */
export function movedClassOf({ className }: DeclaredMidlet, found: readonly DeclaredMidlet[]): string | null {
  const sameNamed = found.filter(({ name }) => name.toLowerCase() === simpleName(className).toLowerCase());
  return sameNamed.length === 1 ? sameNamed[0].className : null;
}
