/**
 * Cuts a state into pieces that are compressed separately. Most of a state is images that do not change, so the next
 * state compresses only what is new, and a host can spread that work over many short steps.
 */
import { deflateSync, inflateSync } from 'fflate';
import { areEqualBytes, concatenate, hashWords } from '../kernel/bytes.ts';
import type { Steps } from '../kernel/task.ts';

export const PIECE_BYTES = 64 * 1024;
/** Shorter sections are joined to their neighbours. */
const MIN_SECTION_BYTES = 4096;
const PIECES_PER_STEP = 16;
const LEVEL = 3;

export interface Piece {
  readonly bytes: Uint8Array;
  deflated: Uint8Array | null;
}

/** Remembers the pieces of the last state. Equal pieces are the same object. */
export class PieceCache {
  private pieces = new Map<number, Piece>();

  /** @param contents Each as adjacent sections of one buffer, which are aligned to words. */
  *cut(contents: readonly (readonly Uint8Array[])[]): Steps<Piece[][]> {
    const found = new Map<number, Piece>();
    const result: Piece[][] = [];
    for (const sections of contents) {
      const pieces: Piece[] = [];
      for (const bytes of joinShort(sections).flatMap(slices)) {
        const hash = hashWords(new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2));
        const known = found.get(hash) ?? this.pieces.get(hash);
        const piece = known && areEqualBytes(known.bytes, bytes) ? known : { bytes: bytes.slice(), deflated: null };
        found.set(hash, piece);
        if (pieces.push(piece) % PIECES_PER_STEP === 0) yield;
      }
      result.push(pieces);
    }
    this.pieces = found;
    return result;
  }
}

export function deflated(piece: Piece): Uint8Array {
  piece.deflated ??= deflateSync(piece.bytes, { level: LEVEL });
  return piece.deflated;
}

/** Inflates and joins pieces. It throws if one is damaged or too long. */
export function joinPieces(pieces: readonly Uint8Array[]): Uint8Array {
  return concatenate(
    pieces.map((piece) => {
      const bytes = inflateSync(piece);
      if (bytes.length > PIECE_BYTES) throw new Error('A piece is too long');
      return bytes;
    }),
  );
}

function joinShort(sections: readonly Uint8Array[]): Uint8Array[] {
  const runs: Uint8Array[] = [];
  let followsShort = false;
  for (const section of sections) {
    const isShort = section.length < MIN_SECTION_BYTES;
    const last = isShort && followsShort && runs.pop();
    runs.push(last ? new Uint8Array(last.buffer, last.byteOffset, last.length + section.length) : section);
    followsShort = isShort;
  }
  return runs;
}

function slices(bytes: Uint8Array): Uint8Array[] {
  const count = Math.ceil(bytes.length / PIECE_BYTES);
  return Array.from({ length: count }, (_, index) => bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES));
}
