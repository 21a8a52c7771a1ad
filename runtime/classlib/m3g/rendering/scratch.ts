const arrays: Float32Array[] = [];

/** A shared array of at least this length, for the morphed or skinned values of one place in a vertex buffer. */
export function scratchArray(place: number, length: number): Float32Array {
  if (!(arrays[place]?.length >= length)) arrays[place] = new Float32Array(length);
  return arrays[place];
}
