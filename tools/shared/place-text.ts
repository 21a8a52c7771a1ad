import type { ApiInput } from '../../runtime/index.ts';

export type Place = NonNullable<Extract<ApiInput, { kind: 'location' }>['place']>;

const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const SIXTIETHS = String.raw`([0-5]?\d(?:\.\d+)?)`;
const SIGNED = `([-+]?${NUMBER})°?`;
/** Degrees, minutes and seconds. Normalizing turns ″ into two ′. */
const ANGLE = `(${NUMBER}) ?(?:° ?(?:${SIXTIETHS}['′’] ?(?:${SIXTIETHS}(?:["”]|['′’]{2}) ?)?)?)?`;
const WITH_SIGNS = new RegExp(`^${SIGNED}(?: ?, ?| )${SIGNED}$`);
const WITH_LETTERS = new RegExp(`^${ANGLE}([NS]) ?,? ?${ANGLE}([EW])$`, 'i');

/** Reads a place as maps copy it, such as `61.5, 23.76` or `61°30′N 23°45′36″E`. `null` if the text is not one. */
export function readPlace(pasted: string): Place | null {
  const text = pasted.normalize('NFKC').replaceAll('−', '-').replace(/\s+/g, ' ').trim();
  const signed = WITH_SIGNS.exec(text);
  const lettered = WITH_LETTERS.exec(text);
  const angles = signed?.slice(1).map(Number) ?? (lettered && [lettered.slice(1, 5), lettered.slice(5)].map(degreesOf));
  if (!angles) return null;
  const [latitude, longitude] = angles;
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
}

function degreesOf([degrees, minutes = '0', seconds = '0', side]: string[]): number {
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return /[SW]/i.test(side) ? -size : size;
}
