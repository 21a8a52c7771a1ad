/** The MIDlets that a suite's attributes list. */

export interface DeclaredMidlet {
  readonly name: string;
  readonly iconPath: string;
  readonly className: string;
}

/** The `MIDlet-n` attributes, up to the first gap. */
export function declaredMidlets(attributes: ReadonlyMap<string, string>): DeclaredMidlet[] {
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

export const simpleName = (className: string): string => className.slice(className.lastIndexOf('.') + 1);
