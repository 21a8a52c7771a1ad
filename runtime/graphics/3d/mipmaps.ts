const ALTERNATE = 0x00ff00ff;

/** Returns an image followed by its mipmaps, down to one texel. Each is the one before through a 2x2 box filter. */
export function withMipmaps(base: Int32Array, baseWidth: number, baseHeight: number): Int32Array {
  const starts = levelStarts(baseWidth, baseHeight);
  const texels = new Int32Array(starts[starts.length - 1] + 1);
  texels.set(base);
  for (let level = 1; level < starts.length; level++) {
    const width = Math.max(1, baseWidth >> (level - 1));
    const height = Math.max(1, baseHeight >> (level - 1));
    const across = width > 1 ? 1 : 0;
    const down = height > 1 ? width : 0;
    for (let y = 0, to = starts[level]; y < height; y += 2) {
      for (let x = 0, at = starts[level - 1] + y * width; x < width; x += 2, at += 2) {
        texels[to++] = mean(texels[at], texels[at + across], texels[at + down], texels[at + down + across]);
      }
    }
  }
  return texels;
}

/** Where each level starts among the texels. */
export function levelStarts(width: number, height: number): Int32Array {
  const starts = new Int32Array(32 - Math.clz32(Math.max(width, height)));
  for (let level = 1; level < starts.length; level++) {
    starts[level] = starts[level - 1] + Math.max(1, width >> (level - 1)) * Math.max(1, height >> (level - 1));
  }
  return starts;
}

function mean(a: number, b: number, c: number, d: number): number {
  return meanOfAlternate(a, b, c, d) | (meanOfAlternate(a >> 8, b >> 8, c >> 8, d >> 8) << 8);
}

function meanOfAlternate(a: number, b: number, c: number, d: number): number {
  return (((a & ALTERNATE) + (b & ALTERNATE) + (c & ALTERNATE) + (d & ALTERNATE) + 0x20002) >> 2) & ALTERNATE;
}
