/**
 * Trigonometry that gives the same bits in every host, which `Math.sin` and its like do not. These are FreeBSD's
 * algorithms in plain arithmetic, and are within the one unit in the last place that Java allows.
 */
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as tan } from '@stdlib/math-base-special-tan';
