import { hasTag } from '../../kernel/bytes.ts';

/** The storage format of RFC 4867, section 5: the bytes of a frame, its header included, by frame type. */
const VARIANTS = [
  { magic: '#!AMR\n', frameBytes: [13, 14, 16, 18, 20, 21, 27, 32, 6] },
  { magic: '#!AMR-WB\n', frameBytes: [18, 24, 33, 37, 41, 47, 51, 59, 61, 6] },
];
const FRAME_MICROSECONDS = 20_000;

/** The length of an AMR file in microseconds, or `null` if it is not one. */
export function amrDuration(bytes: Uint8Array): number | null {
  const variant = VARIANTS.find(({ magic }) => hasTag(bytes, 0, magic));
  if (!variant) return null;
  let frames = 0;
  for (let at = variant.magic.length; at < bytes.length; frames++) at += variant.frameBytes[(bytes[at] >> 3) & 15] ?? 1;
  return frames * FRAME_MICROSECONDS;
}
