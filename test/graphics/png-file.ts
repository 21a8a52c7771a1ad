import { deflateSync } from 'node:zlib';

/** A chunk whose checksum is wrong, as after a game has patched it. */
export function chunk(type, data) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  return Buffer.concat([length, Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
}

export function header(width, height, depth, colorType) {
  const data = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, 0]);
  data.writeUInt32BE(width, 0);
  data.writeUInt32BE(height, 4);
  return chunk('IHDR', data);
}

/** Each row starts with its filter. */
export function pixelData(rows) {
  return chunk('IDAT', deflateSync(Buffer.from(rows.flat())));
}

export function png(...chunks) {
  return new Uint8Array(Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]));
}
