/** The sound formats that phones played and that we have no decoder for. */
import { hasTag } from '../../kernel/bytes.ts';
import { isSmaf, readSmaf } from './smaf/smaf.ts';
import { isDecodable, readWav } from './wav.ts';

type Test = (bytes: Uint8Array) => boolean;

const startsAdtsFrame = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === 0xff && (bytes[at + 1] & 0xf6) === 0xf0;

/** A frame's signature is so short that a game's data can match it, so the frame must end where another starts. */
function isAdts(bytes: Uint8Array): boolean {
  const length = ((bytes[3] & 3) << 11) | (bytes[4] << 3) | (bytes[5] >> 5);
  return startsAdtsFrame(bytes, 0) && length > 0 && (length === bytes.length || startsAdtsFrame(bytes, length));
}

/** A player accepts these, and is silent. */
export const SILENT_SIGNATURES = {
  aac: (bytes) => hasTag(bytes, 0, 'ADIF') || isAdts(bytes),
  au: (bytes) => hasTag(bytes, 0, '.snd'),
  mp4: (bytes) => hasTag(bytes, 4, 'ftyp'),
  otherSmaf: (bytes) => isSmaf(bytes) && !readSmaf(bytes),
  xmf: (bytes) => hasTag(bytes, 0, 'XMF_'),
} satisfies Record<string, Test>;

const TESTS_BY_NAME: Record<string, Test> = {
  AAC: SILENT_SIGNATURES.aac,
  AU: SILENT_SIGNATURES.au,
  'MP4 and 3GP': SILENT_SIGNATURES.mp4,
  'this form of SMAF': SILENT_SIGNATURES.otherSmaf,
  XMF: SILENT_SIGNATURES.xmf,
  'this encoding of WAV': (bytes) => {
    const wav = readWav(bytes);
    return wav !== null && !isDecodable(wav);
  },
  // A player refuses the rest.
  CMX: (bytes) => hasTag(bytes, 0, 'cmid'),
  MFi: (bytes) => hasTag(bytes, 0, 'melo\0'),
  Ogg: (bytes) => hasTag(bytes, 0, 'OggS'),
  QCELP: (bytes) => hasTag(bytes, 8, 'QLCM'),
  WMA: (bytes) => hasTag(bytes, 0, '\x30\x26\xb2\x75'),
};

/** If the file is a sound that cannot be heard, says what the handset lacks, as in `a decoder for AAC`. */
export function missingDecoderOf(bytes: Uint8Array): string | null {
  const name = Object.keys(TESTS_BY_NAME).find((each) => TESTS_BY_NAME[each](bytes));
  return name ? `a decoder for ${name}` : null;
}
