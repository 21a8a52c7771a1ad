/**
 * The arrays in which one chunk of a batch is processed. They keep nothing from one call to the next, and because they
 * are constants, the host's compiler can address them directly.
 */

/** The most triangles in a chunk. */
export const CHUNK = 1024;

/** Where each value lies in a vertex's record, after X, Y, Z and W in clip space. Those before `SCREEN_X` are interpolated by clipping. */
export const FRONT_COLOR = 4;
export const BACK_COLOR = 7;
export const ALPHA = 10;
/** S, T and Q for each of two textures. S and T are in 256ths of a texel. */
export const TEXTURE = 11;
export const FOG = 17;
/** Relative to the viewport. */
export const SCREEN_X = 18;
export const SCREEN_Y = 19;
export const DEPTH = 20;
export const INVERSE_W = 21;
export const RECORD = 22;

/** Depths are interpolated with this many more bits than the depth buffer keeps. */
export const DEPTH_FRACTION_BITS = 14;
export const DEPTH_UNIT = 1 << DEPTH_FRACTION_BITS;

/** Clipping by each of six planes can add two vertices to a triangle, and one more triangle. */
export const VERTICES = new Float64Array(CHUNK * (3 + 12) * RECORD);

/** A queued triangle is the offsets of three records, that of the record with its flat colour, and its side's colour. */
export const QUEUE_ENTRY = 5;
export const QUEUE = new Int32Array(CHUNK * 7 * QUEUE_ENTRY);

/** The vertices of the triangles that may be seen: pairs of a record's offset and the vertex's index in the batch. */
export const VISIBLE = new Int32Array(CHUNK * 3 * 2);
