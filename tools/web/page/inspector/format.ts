/** Numbers as the panels write them. The units are the same in both languages. */

/** A KB is 1,024 bytes, as in the handsets' profiles. */
export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${Math.round(bytes)} B`;
  const [size, unit] = bytes < 1024 * 1024 ? [bytes / 1024, 'KB'] : [bytes / 1024 / 1024, 'MB'];
  return `${Number(size.toFixed(size < 10 ? 2 : size < 100 ? 1 : 0))} ${unit}`;
}

export function formatMs(ms: number): string {
  return `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

export function formatSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(3)} s`;
}

export function formatShare(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export const BYTES_PER_ROW = 8;

export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

/** Each row's offset, its bytes in hexadecimal, and those of them that are printable ASCII. */
export function hexRows(bytes: Uint8Array): [offset: string, hex: string, text: string][] {
  return Array.from({ length: Math.ceil(bytes.length / BYTES_PER_ROW) }, (_, index) => {
    const start = index * BYTES_PER_ROW;
    const row = bytes.subarray(start, start + BYTES_PER_ROW);
    const text = Array.from(row, (byte) => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '·'));
    return [start.toString(16).padStart(4, '0'), hexOf(row).padEnd(BYTES_PER_ROW * 3 - 1), text.join('')];
  });
}

/** As UTF-8, with a dot for each control character but tabs and line breaks. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/(?![\t\n\r])\p{Cc}/gu, '·');
}
