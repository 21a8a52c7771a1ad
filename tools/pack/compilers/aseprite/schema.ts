import * as v from 'valibot';

const Whole = v.pipe(v.number(), v.integer());
const Count = v.pipe(Whole, v.minValue(0));
const Box = v.object({ x: Whole, y: Whole, w: Count, h: Count });

const Frame = v.object({
  filename: v.optional(v.string(), ''),
  frame: Box,
  rotated: v.optional(v.literal(false, 'rotated frames are not supported')),
  spriteSourceSize: Box,
  sourceSize: v.object({ w: Count, h: Count }),
  duration: v.pipe(Whole, v.minValue(1)),
});

/** The "Hash" layout keeps the frames in an object, under their names. */
function asArray(frames: unknown): unknown {
  if (typeof frames !== 'object' || frames === null || Array.isArray(frames)) return frames;
  return Object.entries(frames).map(([filename, frame]) => ({ ...frame, filename }));
}

const Tag = v.object({
  name: v.string(),
  from: Count,
  to: Count,
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  // Aseprite writes this number as a string.
  repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), Count), 0),
});

const Slice = v.object({
  name: v.string(),
  keys: v.array(
    v.object({
      frame: Count,
      bounds: Box,
      pivot: v.optional(v.object({ x: Whole, y: Whole })),
      center: v.optional(v.undefined('9-slices are not supported')),
    }),
  ),
});

export const Sheet = v.object({
  frames: v.pipe(v.unknown(), v.transform(asArray), v.array(Frame), v.nonEmpty('there are none')),
  meta: v.object({
    image: v.optional(v.string()),
    frameTags: v.optional(v.array(Tag), []),
    slices: v.optional(v.array(Slice), []),
  }),
});

export type Box = v.InferOutput<typeof Box>;
export type Frame = v.InferOutput<typeof Frame>;
export type Tag = v.InferOutput<typeof Tag>;
export type Slice = v.InferOutput<typeof Slice>;
