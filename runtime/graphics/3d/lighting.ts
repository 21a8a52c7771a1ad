/** The lighting equation of OpenGL 1.3, section 2.13.1, with the viewer at infinity. */
import { clamp, pow } from './functions.ts';
import type { Batch, Lighting, LightSource } from './render-state.ts';
import { add, normalized, scaled } from './vector.ts';
import { CHUNK, VERTICES, VISIBLE } from './workspace.ts';

const POWER_STEPS = 1024;
const MAX_POWER_TABLES = 64;
const powerTables = new Map<number, Float32Array>();

/** For each visible vertex: its unit normal, and the sums of the diffuse and the specular light that reaches it. */
const SUMS = new Float64Array(CHUNK * 3 * 9);

/** `pow` is too slow to call for each vertex. */
function powerTable(exponent: number): Float32Array {
  let table = powerTables.get(exponent);
  if (!table) {
    if (powerTables.size === MAX_POWER_TABLES) powerTables.clear();
    table = new Float32Array(POWER_STEPS + 2).map((_, step) => pow(Math.min(1, step / POWER_STEPS), exponent));
    powerTables.set(exponent, table);
  }
  return table;
}

function power(table: Float32Array, base: number): number {
  const position = clamp(base, 0, 1) * POWER_STEPS;
  const step = position | 0;
  return table[step] + (table[step + 1] - table[step]) * (position - step);
}

/**
 * Writes the lit colours of one side of the visible vertices.
 * @param colorAt Where the colour goes in a record.
 * @param sign -1 reverses the normals.
 */
export function lightVertices(batch: Batch, lighting: Lighting, count: number, colorAt: number, sign: number): void {
  const highlights = lighting.specular & 0xffffff ? powerTable(lighting.shininess) : null;
  transformNormals(batch, count, sign);
  for (const light of lighting.lights) {
    if (light.position) addPositional(batch, light, highlights, count);
    else addDirectional(light, highlights, count);
  }
  for (let channel = 0; channel < 3; channel++) applyMaterial(batch, lighting, count, colorAt, channel);
}

function transformNormals({ normals, normalView: m }: Batch, count: number, sign: number): void {
  for (let i = 0, at = 0; i < count; i++, at += 9) {
    const from = VISIBLE[i * 2 + 1] * 3;
    const x = normals ? normals[from] : 0;
    const y = normals ? normals[from + 1] : 0;
    const z = normals ? normals[from + 2] : 1;
    const nx = m[0] * x + m[1] * y + m[2] * z;
    const ny = m[4] * x + m[5] * y + m[6] * z;
    const nz = m[8] * x + m[9] * y + m[10] * z;
    const scale = sign / Math.sqrt(nx * nx + ny * ny + nz * nz);
    SUMS[at] = nx * scale;
    SUMS[at + 1] = ny * scale;
    SUMS[at + 2] = nz * scale;
    SUMS[at + 3] = SUMS[at + 4] = SUMS[at + 5] = SUMS[at + 6] = SUMS[at + 7] = SUMS[at + 8] = 0;
  }
}

function accumulate(at: number, amount: number, red: number, green: number, blue: number): void {
  SUMS[at] += amount * red;
  SUMS[at + 1] += amount * green;
  SUMS[at + 2] += amount * blue;
}

function addDirectional({ color, direction }: LightSource, highlights: Float32Array | null, count: number): void {
  const [red, green, blue] = color;
  const toLight = scaled(direction, -1);
  const [lx, ly, lz] = toLight;
  const [hx, hy, hz] = normalized(add(toLight, [0, 0, 1]));
  for (let at = 0; at < count * 9; at += 9) {
    const facing = SUMS[at] * lx + SUMS[at + 1] * ly + SUMS[at + 2] * lz;
    if (!(facing > 0)) continue;
    accumulate(at + 3, facing, red, green, blue);
    if (!highlights) continue;
    accumulate(at + 6, power(highlights, SUMS[at] * hx + SUMS[at + 1] * hy + SUMS[at + 2] * hz), red, green, blue);
  }
}

function addPositional(batch: Batch, light: LightSource, highlights: Float32Array | null, count: number): void {
  const { positions, modelView: m } = batch;
  const [red, green, blue] = light.color;
  const [px, py, pz] = light.position ?? [0, 0, 0];
  const [dx, dy, dz] = light.direction;
  const [constant, linear, quadratic] = light.attenuation;
  const spot = light.spotCosine === null ? null : powerTable(light.spotExponent);
  const spotCosine = light.spotCosine ?? -1;
  for (let i = 0, at = 0; i < count; i++, at += 9) {
    const from = VISIBLE[i * 2 + 1] * 3;
    const x = positions[from];
    const y = positions[from + 1];
    const z = positions[from + 2];
    const lx = px - (m[0] * x + m[1] * y + m[2] * z + m[3]);
    const ly = py - (m[4] * x + m[5] * y + m[6] * z + m[7]);
    const lz = pz - (m[8] * x + m[9] * y + m[10] * z + m[11]);
    const along = SUMS[at] * lx + SUMS[at + 1] * ly + SUMS[at + 2] * lz;
    if (!(along > 0)) continue;
    const distance = Math.sqrt(lx * lx + ly * ly + lz * lz);
    const scale = 1 / distance;
    const facing = along * scale;
    let strength = 1 / (constant + distance * (linear + distance * quadratic));
    if (spot) {
      const cosine = -(lx * dx + ly * dy + lz * dz) * scale;
      if (cosine < spotCosine) continue;
      strength *= power(spot, cosine);
    }
    accumulate(at + 3, strength * facing, red, green, blue);
    if (!highlights) continue;
    // The half vector is the sum of two unit vectors, the one to the light and (0, 0, 1).
    const halfway = (facing + SUMS[at + 2]) / Math.sqrt(2 + 2 * lz * scale);
    accumulate(at + 6, strength * power(highlights, halfway), red, green, blue);
  }
}

function applyMaterial(batch: Batch, lighting: Lighting, count: number, colorAt: number, channel: number): void {
  const shift = 16 - channel * 8;
  const { tracksColors } = lighting;
  const colors = tracksColors ? batch.colors : null;
  const ambientLight = lighting.ambientLight[channel];
  const ambient = ((tracksColors ? batch.color : lighting.ambient) >> shift) & 255;
  const diffuse = ((tracksColors ? batch.color : lighting.diffuse) >> shift) & 255;
  const emissive = (lighting.emissive >> shift) & 255;
  const specular = (lighting.specular >> shift) & 255;
  for (let i = 0, at = channel; i < count; i++, at += 9) {
    const reflected = colors
      ? colors[VISIBLE[i * 2 + 1] * 4 + channel] * (ambientLight + SUMS[at + 3])
      : ambient * ambientLight + diffuse * SUMS[at + 3];
    VERTICES[VISIBLE[i * 2] + colorAt + channel] = clamp(emissive + reflected + specular * SUMS[at + 6], 0, 255);
  }
}
