/**
 * Checks a LevelDB table against the checksums that it holds. LevelDB can do that as it reads, but its binding for Node
 * has no way to ask, and an altered key would hide a value, or bring back an older one, with no error.
 * The layout is that of doc/table_format.md in LevelDB's source.
 */
import { crc32c } from '../../runtime/index.ts';

const FOOTER_BYTES = 48;
const MAGIC = 0xdb4775248b80fb57n;
const MASK_DELTA = 0xa282ead8;

interface Block {
  readonly offset: number;
  readonly size: number;
}

/** The table must not be compressed. One with no footer passes: it is being written, or else LevelDB will refuse it. */
export function isTableSound(table: Buffer): boolean {
  if (table.length < FOOTER_BYTES || table.readBigUInt64LE(table.length - 8) !== MAGIC) return true;
  try {
    const footer = new Cursor(table.subarray(-FOOTER_BYTES));
    const [filterIndex, index] = [footer.block(), footer.block()];
    const isSound = (block: Block): boolean => isBlockSound(table, block);
    return [filterIndex, index].every((list) => isSound(list) && blocksListedIn(table, list).every(isSound));
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** A block is followed by a byte for its compression, and a scrambled checksum of both. */
function isBlockSound(table: Buffer, { offset, size }: Block): boolean {
  const stored = table.readUInt32LE(offset + size + 1);
  const crc = crc32c(table.subarray(offset, offset + size + 1));
  return stored === (((crc >>> 15) | (crc << 17)) + MASK_DELTA) >>> 0;
}

function blocksListedIn(table: Buffer, { offset, size }: Block): Block[] {
  const restarts = table.readUInt32LE(offset + size - 4);
  const entries = new Cursor(table.subarray(offset, offset + size - 4 * (restarts + 1)));
  const blocks: Block[] = [];
  while (entries.at < entries.bytes.length) {
    const [_sharedKeyBytes, keyBytes, _valueBytes] = [entries.varint(), entries.varint(), entries.varint()];
    entries.at += keyBytes;
    blocks.push(entries.block());
  }
  return blocks;
}

class Cursor {
  at = 0;

  constructor(readonly bytes: Buffer) {}

  varint(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  block(): Block {
    return { offset: this.varint(), size: this.varint() };
  }
}
