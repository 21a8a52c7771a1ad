import { ACCESS, type ClassFile } from '../../jvm/classfile/class-file.ts';
import type { Archive } from '../../system/archive.ts';
import type { Attributes } from './attributes.ts';

export interface DeclaredMidlet {
  readonly name: string;
  readonly iconPath: string;
  readonly className: string;
}

/** The `MIDlet-n` attributes, up to the first gap. */
export function declaredMidlets(attributes: Attributes): DeclaredMidlet[] {
  const midlets: DeclaredMidlet[] = [];
  for (;;) {
    const midlet = parseMidlet(attributes.get(`MIDlet-${midlets.length + 1}`) ?? '');
    if (!midlet) return midlets;
    midlets.push(midlet);
  }
}

/**
 * Parses `name, icon, class` from the right, because names can hold commas, and the icon may be left out with or
 * without its comma.
 */
function parseMidlet(value: string): DeclaredMidlet | null {
  const fields = value.split(',');
  while (fields.at(-1)?.trim() === '') fields.pop();
  const className = fields
    .pop()
    ?.trim()
    .replace(/\.class$/, '')
    .replaceAll('/', '.');
  if (!className) return null;
  const iconPath = (fields.length > 1 && fields.pop()?.trim()) || '';
  return { name: fields.join(',').trim() || simpleName(className), iconPath, className };
}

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

const simpleName = (className: string): string => className.slice(className.lastIndexOf('.') + 1);
