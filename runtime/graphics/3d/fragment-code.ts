/** Writes the code that colours one pixel: texturing, fog, the alpha test and blending. Channels are from 0 to 255. */
import { exp } from './functions.ts';
import type { TextureVariant, Variant } from './variant.ts';

/** Exponential fog is looked up by the product of density and distance. At the table's end nothing shows through. */
export const FOG_STEPS_PER_UNIT = 256;
export const FOG_TABLE = Uint8Array.from({ length: 7 * FOG_STEPS_PER_UNIT }, (_, step) =>
  Math.round(255 * exp(-step / FOG_STEPS_PER_UNIT)),
);

const FULL = '255';
const SHIFTS = [16, 8, 0];

/** A colour as expressions. The host's compiler drops whichever form is not used. */
interface Color {
  readonly channels: string[];
  /** `0x??RRGGBB`. */
  readonly packed: string;
}

/** Divides by 255 and rounds, exactly. */
const over255 = (value: string): string => `(Math.imul(${value} + 128, 257) >> 16)`;
const times = (a: string, b: string): string => (a === FULL ? b : b === FULL ? a : over255(`Math.imul(${a}, ${b})`));
const mix = (a: string, b: string, share: string): string =>
  over255(`Math.imul(${a}, 255 - ${share}) + Math.imul(${b}, ${share})`);
const saturated = (value: string): string => `Math.min((${value}) | 0, 255)`;

class FragmentWriter {
  code = '';
  private names = 0;

  name(value: string): string {
    if (/^\w+$/.test(value)) return value;
    this.code += `const e${++this.names} = ${value};\n`;
    return `e${this.names}`;
  }

  unpack(value: string): Color {
    const packed = this.name(value);
    return { packed, channels: SHIFTS.map((shift) => `((${packed} >> ${shift}) & 255)`) };
  }

  pack(channel: (index: number) => string): Color {
    const channels = SHIFTS.map((_, index) => this.name(channel(index)));
    return { channels, packed: `(${channels.map((value, index) => `(${value} << ${SHIFTS[index]})`).join(' | ')})` };
  }

  /** Like `mix` on every channel, with red and blue done at once. */
  mix(from: Color, to: Color, share: string): Color {
    const [a, b] = [this.name(from.packed), this.name(to.packed)];
    const pair = this.name(
      `(Math.imul(${a} & 0xff00ff, 255 - ${share}) + Math.imul(${b} & 0xff00ff, ${share}) + 0x800080) | 0`,
    );
    const green = mix(from.channels[1], to.channels[1], share);
    return this.unpack(`(((${pair} + ((${pair} >> 8) & 0xff00ff)) >> 8) & 0xff00ff) | (${green} << 8)`);
  }
}

/**
 * The code reads the interpolated values and the texels, and writes `pixels[i]` and `depths[i]`.
 * @param drop A statement that drops the pixel.
 */
export function fragmentCode(variant: Variant, drop: string): string {
  const out = new FragmentWriter();
  let color = startingColor(out, variant);
  let alpha = out.name({ unused: FULL, full: FULL, flat: 'flatAlpha', smooth: '(a * w) | 0' }[variant.alpha]);
  for (const [n, texture] of variant.textures.entries()) {
    const texelAlpha = texture.hasAlpha ? out.name(`(texel${n} >> 24) & 255`) : FULL;
    if (texture.hasColor) color = textured(out, color, texture, n, texelAlpha);
    if (!texture.hasAlpha || texture.combine === 'decal') continue;
    alpha = texture.combine === 'replace' ? texelAlpha : out.name(times(alpha, texelAlpha));
  }
  if (variant.testsAlpha) out.code += `if (${alpha} < alphaThreshold) ${drop}\n`;
  if (variant.writesDepth) out.code += 'depths[i] = depth;\n';
  if (variant.fog !== 'none') color = out.mix(out.unpack('fogColor'), color, clearness(out, variant));
  const pixel = blended(out, variant, color, alpha);
  return `${out.code}pixels[i] = ${pixel};`;
}

function startingColor(out: FragmentWriter, { color }: Variant): Color {
  if (color === 'full') return { channels: [FULL, FULL, FULL], packed: '0xffffff' };
  return color === 'flat' ? out.unpack('flatColor') : out.pack((index) => `(${'rgb'[index]} * w) | 0`);
}

function textured(out: FragmentWriter, color: Color, { combine }: TextureVariant, n: number, alpha: string): Color {
  const texel = out.unpack(`texel${n}`);
  const [f, t] = [color.channels, texel.channels];
  switch (combine) {
    case 'replace':
      return texel;
    case 'modulate':
      return f[0] === FULL ? texel : out.pack((index) => times(f[index], t[index]));
    case 'decal':
      return alpha === FULL ? texel : out.mix(color, texel, alpha);
    case 'blend':
      return out.pack((index) => mix(f[index], out.unpack(`blendColor${n}`).channels[index], t[index]));
    case 'add':
      return out.pack((index) => saturated(`${f[index]} + ${t[index]}`));
  }
}

function clearness(out: FragmentWriter, { fog }: Variant): string {
  const value = out.name('f * w + 0.5');
  const last = fog === 'linear' ? 255 : FOG_TABLE.length - 1;
  const clamped = `${value} > 0 ? (${value} < ${last} ? ${value} | 0 : ${last}) : 0`;
  return out.name(fog === 'linear' ? clamped : `FOG_TABLE[${clamped}]`);
}

function blended(out: FragmentWriter, variant: Variant, color: Color, alpha: string): string {
  const { blending, writesColor, targetAlpha } = variant;
  const keepsNothing = blending === 'replace' && writesColor && targetAlpha !== 'kept';
  const old = out.unpack(keepsNothing ? '0' : 'pixels[i]');
  const oldAlpha = `((${old.packed} >> 24) & 255)`;
  const blend = (source: string, destination: string): string =>
    ({
      replace: source,
      alpha: mix(destination, source, alpha),
      add: saturated(`${destination} + ${times(source, alpha)}`),
      modulate: times(source, destination),
      double: saturated(over255(`(Math.imul(${source}, ${destination}) << 1)`)),
    })[blending];

  let result = color;
  if (!writesColor) result = old;
  else if (blending === 'alpha') result = alpha === FULL ? color : out.mix(old, color, alpha);
  else if (blending !== 'replace') result = out.pack((index) => blend(color.channels[index], old.channels[index]));
  if (targetAlpha === 'opaque') return `${result.packed} | ~0xffffff`;
  return `(${result.packed} & 0xffffff) | (${targetAlpha === 'kept' ? oldAlpha : blend(alpha, oldAlpha)} << 24)`;
}
