/** Parses and formats file URLs, as JSR-75's package description specifies them. */

/** The name under which the memory card is listed. */
export const CARD_ROOT = 'E:';

const MAX_NAME_LENGTH = 255;
const MAX_PATH_LENGTH = 1024;
/** What FAT forbids in a name. */
const FORBIDDEN = /[\p{Cc}\p{Surrogate}"*/:<>?\\|]/u;

export interface FileAddress {
  readonly host: string;
  readonly root: string;
  /** From the root, with `/` between its parts and at neither end. */
  readonly path: string;
  readonly endsInSlash: boolean;
}

/** Decodes `%` escapes. Returns `null` if one is invalid. */
export function unescaped(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

export function isValidName(name: string): boolean {
  return name !== '' && name !== '.' && name !== '..' && name.length <= MAX_NAME_LENGTH && !FORBIDDEN.test(name);
}

export function parseFileAddress(address: string): FileAddress | null {
  const [, host, whole] = /^file:\/\/([\w.-]*)\/(.+)$/is.exec(address) ?? [];
  const text = whole && whole.length <= 3 * MAX_PATH_LENGTH ? unescaped(whole) : null;
  if (!text || text.length > MAX_PATH_LENGTH) return null;
  const [root, ...names] = text.replace(/\/$/, '').split('/');
  if (!(root === '' || isValidName(root.replace(/:$/, ''))) || !names.every(isValidName)) return null;
  return { host, root, path: names.join('/'), endsInSlash: text.endsWith('/') };
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function joined(directory: string, name: string): string {
  return directory ? `${directory}/${name}` : name;
}

export function escaped(text: string): string {
  return encodeURI(text).replaceAll('#', '%23');
}

/** Whether a name matches a filter in which `*` stands for any text. Case is ignored. */
export function matches(name: string, filter: string): boolean {
  const text = name.toLowerCase();
  const [first, ...pieces] = filter.toLowerCase().split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let position = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}
