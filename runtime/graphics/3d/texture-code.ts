/** Writes the code that samples one texture. Its variables end in the number of the texture's unit. */
import type { TextureVariant } from './variant.ts';

/** A mipmap level is chosen once for this many pixels of a row. */
const PIXELS_PER_LEVEL = 8;

export interface TextureCode {
  /** Runs once for a chunk. */
  readonly setUp: string;
  /** Runs for each pixel of a row, before the depth test. */
  readonly chooseLevel: string;
  /** Sets `texel` followed by the unit's number. */
  readonly sample: string;
}

export function textureCode(texture: TextureVariant, n: number): TextureCode {
  const { mipmaps, isProjective } = texture;
  const q = isProjective ? `q${n}` : 'q';
  const setUp = `
    const image${n} = state.textures[${n}].image, texels${n} = image${n}.texels;
    const width${n} = image${n}.width | 0, height${n} = image${n}.height | 0;
    const lastX${n} = (width${n} - 1) | 0, lastY${n} = (height${n} - 1) | 0;
    const blendColor${n} = state.textures[${n}].blendColor | 0;`;
  const coordinates = `
    const scale${n} = ${isProjective ? `1 / ${q}` : 'w'};
    const u${n} = (s${n} * scale${n}) | 0, v${n} = (t${n} * scale${n}) | 0;
    let texel${n} = 0;`;
  if (mipmaps === 'none') {
    return { setUp, chooseLevel: '', sample: coordinates + fetch(texture, n, `texel${n}`, null) };
  }

  // `size` is the square of the texels that a pixel spans. Half of its logarithm is the level of detail.
  const level =
    mipmaps === 'nearest'
      ? `level${n} = Math.min((32 - Math.clz32(size | 0)) >> 1, lastLevel${n});`
      : `const whole = 31 - Math.clz32(size | 0);
         const detail = whole < 0 ? 0 : (whole << 7) + LOGARITHMS[(size * 64 / (1 << whole)) & 63];
         level${n} = Math.min(detail >> 8, lastLevel${n});
         nextShare${n} = level${n} < lastLevel${n} ? detail & 255 : 0;`;
  const mixNext = `if (nextShare${n} !== 0) {
      let next = 0;
      ${fetch(texture, n, 'next', `(level${n} + 1) | 0`)}
      texel${n} = ${weightedSum([`texel${n}`, 'next'], [`256 - nextShare${n}`, `nextShare${n}`], true)};
    }`;
  return {
    setUp: `${setUp}
      const starts${n} = levelStarts(width${n}, height${n}), lastLevel${n} = (starts${n}.length - 1) | 0;
      let level${n} = 0, nextShare${n} = 0;`,
    chooseLevel: `if (((i - first) & ${PIXELS_PER_LEVEL - 1}) === 0) {
        const k = 1 / ${q}, u = s${n} * k, v = t${n} * k;
        const ux = s${n}X - u * ${q}X, vx = t${n}X - v * ${q}X, uy = s${n}Y - u * ${q}Y, vy = t${n}Y - v * ${q}Y;
        const across = ux * ux + vx * vx, down = uy * uy + vy * vy;
        const exact = (across > down ? across : down) * k * k * ${1 / 65536}, size = exact < 1e9 ? exact : 1e9;
        ${level}
      }`,
    sample: coordinates + fetch(texture, n, `texel${n}`, `level${n}`) + (mipmaps === 'linear' ? mixNext : ''),
  };
}

/** A block that filters within one level. */
function fetch(texture: TextureVariant, n: number, result: string, level: string | null): string {
  const { clampsS, clampsT, isBilinear, hasAlpha } = texture;
  const place = level
    ? `const level = ${level}, u = u${n} >> level, v = v${n} >> level, start = starts${n}[level];
       const lastX = lastX${n} >> level, lastY = lastY${n} >> level;`
    : `const u = u${n}, v = v${n}, start = 0, lastX = lastX${n}, lastY = lastY${n};`;
  const width = level ? 'lastX + 1' : `width${n}`;
  const column = (x: string): string => wrap(x, 'lastX', clampsS);
  const row = (y: string): string => `(start + Math.imul(${wrap(y, 'lastY', clampsT)}, ${width})) | 0`;
  if (!isBilinear) {
    return `{ ${place} const x = u >> 8, y = v >> 8; ${result} = texels${n}[((${row('y')}) + ${column('x')}) | 0]; }`;
  }
  const weights = ['256 - right - below + corner', 'right - corner', 'below - corner', 'corner'];
  return `{ ${place}
    const x0 = (u - 128) >> 8, y0 = (v - 128) >> 8, x1 = (x0 + 1) | 0, y1 = (y0 + 1) | 0;
    const right = (u - 128) & 255, below = (v - 128) & 255, corner = (Math.imul(right, below) + 128) >> 8;
    const c0 = ${column('x0')}, c1 = ${column('x1')}, r0 = ${row('y0')}, r1 = ${row('y1')};
    const p00 = texels${n}[(r0 + c0) | 0], p01 = texels${n}[(r0 + c1) | 0];
    const p10 = texels${n}[(r1 + c0) | 0], p11 = texels${n}[(r1 + c1) | 0];
    ${result} = ${weightedSum(['p00', 'p01', 'p10', 'p11'], weights, hasAlpha)};
  }`;
}

function wrap(value: string, last: string, clamps: boolean): string {
  return clamps ? `(${value} < 0 ? 0 : ${value} > ${last} ? ${last} : ${value})` : `(${value} & ${last})`;
}

/** Mixes packed colours, two channels at a time. The weights add up to 256. */
function weightedSum(colors: string[], weights: string[], hasAlpha: boolean): string {
  const sum = (part: (color: string) => string): string =>
    colors.map((color, index) => `Math.imul(${part(color)}, ${weights[index]})`).join(' + ');
  const redAndBlue = `((${sum((color) => `${color} & 0xff00ff`)} + 0x800080) >> 8) & 0xff00ff`;
  const rest = hasAlpha
    ? `(${sum((color) => `(${color} >> 8) & 0xff00ff`)} + 0x800080) & ~0xff00ff`
    : `((${sum((color) => `${color} & 0xff00`)} + 0x8000) >> 8) & 0xff00`;
  return `(${redAndBlue}) | (${rest})`;
}

/** The fraction of a level, in 256ths, for each 64th between two powers of two: 128 log2(1 + x), by a parabola. */
export const LOGARITHMS = Int32Array.from({ length: 64 }, (_, step) => 2 * step + (step * (64 - step) * 0.347) / 32);
