/**
 * `jamjar/readers`: the readers of the files that ../compilers writes. They are bundled into the suite that imports
 * them, so a reader and its format always match, and they may import only `jamjar/midp`.
 */
export { type Animation, AnimationSheet, type Box } from './animation-sheet.ts';
export { readMap } from './read-map.ts';
export type * from './tile-map.ts';
