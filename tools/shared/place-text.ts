import type { ApiInput } from '../../runtime/index.ts';

export type Place = NonNullable<Extract<ApiInput, { kind: 'location' }>['place']>;

const DEGREES = /^[-+]?\d*\.?\d+$/;

/** Reads a place as maps copy it, such as `61.5, 23.76`. `null` if the text is not one. */
export function readPlace(text: string): Place | null {
  const parts = text
    .normalize('NFKC')
    .replaceAll('−', '-')
    .split(',')
    .map((part) => part.trim());
  if (parts.length !== 2 || !parts.every((part) => DEGREES.test(part))) return null;
  const [latitude, longitude] = parts.map(Number);
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
}
