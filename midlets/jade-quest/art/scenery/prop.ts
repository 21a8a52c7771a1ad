import { Picture } from '../paint/picture.ts';

/** Something that stands on the ground. Its pictures have their origin at the middle of its base. */
export interface Prop {
  /** More than one make an animation. */
  pictures: Picture[];
  /** How many tiles across it blocks, each way. */
  footprint: number;
}

export const canvas = (): Picture => new Picture(120, 130, 60, 105);
export const prop = (footprint: number, ...pictures: Picture[]): Prop => ({ pictures, footprint });
