import iconv from 'iconv-lite';
import { UNDECODABLE } from '../../../runtime/jam/install/attributes.ts';
import type { Folder } from '../folder.ts';

const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { efbbbf: 'UTF-8', fffe: 'UTF-16LE', feff: 'UTF-16BE' };
/** Literals are matched too, so that `//` inside one starts no comment. */
const COMMENTS_AND_LITERALS =
  /(\/\/.*|\/\*[\s\S]*?\*\/)|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\\r\n])*'/g;
/** A listing that was copied from a web page has these, and Java allows them only in comments and literals. */
const NO_BREAK_SPACES = new RegExp(`${COMMENTS_AND_LITERALS.source}|\u00a0`, 'g');

/** Reads a file of a project as text. A byte-order mark overrides the character set. */
export function readText(folder: Folder, path: string, declared = 'UTF-8'): string {
  const bytes = Buffer.from(folder.read(path));
  const charset = BYTE_ORDER_MARKS[bytes.toString('hex', 0, 3)] ?? BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)];
  // Java puts `x-` before the names that are not registered, and writes `MS936` for `cp936`.
  const name = charset ?? declared.replace(/^x-/i, '').replace(/^ms(?=\d)/i, 'cp');
  if (!iconv.encodingExists(name)) throw folder.error(path, `there is no character set named ${declared}`);
  const text = iconv.decode(bytes, name);

  // Old sources often have comments in their author's own character set, which make no difference to the classes.
  const isSource = path.endsWith('.java');
  const significant = isSource ? withoutComments(text) : text;
  const line = significant.split(/\r\n?|\n/).findIndex((each) => each.includes(UNDECODABLE));
  // A source that some editor has already damaged is still valid text, and always compiled.
  if (line < 0 || bytes.equals(iconv.encode(text, name))) return isSource ? withPlainSpaces(text) : text;
  throw folder.error(
    `${path}:${line + 1}`,
    `it is not ${charset ?? declared} text. Give its character set with --charset, such as windows-1252 or GBK`,
  );
}

function withPlainSpaces(source: string): string {
  return source.replace(NO_BREAK_SPACES, (token) => (token === '\u00a0' ? ' ' : token));
}

function withoutComments(source: string): string {
  return source.replace(COMMENTS_AND_LITERALS, (token, comment) => (comment ? token.replace(/[^\r\n]/g, '') : token));
}
