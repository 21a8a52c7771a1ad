/** The bits that `Sprite`'s transforms are made of. The flips are of the source, and come first. */
export const FLIPS_Y = 1;
export const FLIPS_X = 2;
export const SWAPS_AXES = 4;
