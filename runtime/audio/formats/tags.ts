/** The title and credits that sound files carry. */
import { hasTag, viewOf } from '../../kernel/bytes.ts';
import { decode } from '../../kernel/charsets.ts';
import type { Clip } from '../commands.ts';
import { readMidi } from './midi.ts';
import { riffChunk } from './wav.ts';

export const TAG_KEYS = ['author', 'copyright', 'date', 'title'] as const;
export type Tags = Partial<Record<(typeof TAG_KEYS)[number], string>>;

const LATIN_1 = 'ISO-8859-1';
/** By the number that starts an ID3v2 text frame. */
const ID3_CHARSETS = [LATIN_1, 'UTF-16', 'UTF-16BE', 'UTF-8'];
const ID3_HEADER_BYTES = 10;
const ID3_HAS_EXTENDED_HEADER = 0x40;
const ID3V1_BYTES = 128;

/** Each key that a format has a name for, and whose text is not empty. */
function gather<Name>(names: { [Key in keyof Tags]: Name }, find: (name: Name) => string | null | undefined): Tags {
  const texts = Object.entries(names).map(([key, name]) => [key, find(name)?.split('\0')[0].trim()]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

function midiTags(bytes: Uint8Array): Tags {
  const texts = readMidi(bytes)?.texts ?? [];
  return gather({ copyright: 2, title: 3 }, (type) =>
    decode(Uint8Array.from(texts.find((text) => text.type === type)?.data ?? []), LATIN_1),
  );
}

function wavTags(bytes: Uint8Array): Tags {
  const info = riffChunk(bytes, 'LIST', 12, 'INFO');
  return gather({ author: 'IART', copyright: 'ICOP', date: 'ICRD', title: 'INAM' }, (tag) => {
    const text = info && riffChunk(info, tag, 0);
    return text && decode(text, LATIN_1);
  });
}

function iMelodyTags(bytes: Uint8Array): Tags {
  const text = decode(bytes, 'UTF-8');
  return gather(
    { author: 'composer', copyright: 'copyright', title: 'name' },
    (field) => new RegExp(`^${field}:(.*)`, 'im').exec(text)?.[1],
  );
}

function id3v1Tags(bytes: Uint8Array): Tags {
  const tag = bytes.subarray(-ID3V1_BYTES);
  if (!hasTag(tag, 0, 'TAG')) return {};
  return gather({ title: [3, 33], author: [33, 63], date: [93, 97] }, (span) => decode(tag.subarray(...span), LATIN_1));
}

/** Versions 2.3 and 2.4. */
function id3v2Tags(bytes: Uint8Array): Tags {
  const version = bytes[3];
  if (!hasTag(bytes, 0, 'ID3') || version < 3 || bytes[5] & ID3_HAS_EXTENDED_HEADER) return {};
  const sevenBitSize = (at: number): number => bytes.subarray(at, at + 4).reduce((size, part) => size * 128 + part, 0);
  const frames = new Map<string, Uint8Array>();
  const end = Math.min(bytes.length, ID3_HEADER_BYTES + sevenBitSize(6));
  for (let at = ID3_HEADER_BYTES; at + ID3_HEADER_BYTES <= end && bytes[at] !== 0; ) {
    const next = at + ID3_HEADER_BYTES + (version === 3 ? viewOf(bytes).getUint32(at + 4) : sevenBitSize(at + 4));
    frames.set(String.fromCharCode(...bytes.subarray(at, at + 4)), bytes.subarray(at + ID3_HEADER_BYTES, next));
    at = next;
  }
  return gather({ author: 'TPE1', copyright: 'TCOP', date: version === 3 ? 'TYER' : 'TDRC', title: 'TIT2' }, (id) => {
    const frame = frames.get(id);
    return frame && decode(frame.subarray(1), ID3_CHARSETS[frame[0]] ?? LATIN_1);
  });
}

const READERS: { [Format in Clip['format']]?: (bytes: Uint8Array) => Tags } = {
  midi: midiTags,
  wav: wavTags,
  iMelody: iMelodyTags,
  mp3: (bytes) => ({ ...id3v1Tags(bytes), ...id3v2Tags(bytes) }),
};

export const TAGGED_FORMATS = Object.keys(READERS);

export function tagsOf(clip: Clip): Tags {
  return ('bytes' in clip && READERS[clip.format]?.(clip.bytes)) || {};
}
