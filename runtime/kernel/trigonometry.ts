/**
 * Trigonometry that gives the same bits on every host, which `Math.sin` and the others do not. These are FreeBSD's
 * algorithms in plain arithmetic, and are accurate to the one unit in the last place that Java requires.
 */
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as tan } from '@stdlib/math-base-special-tan';
