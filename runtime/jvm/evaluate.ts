let evaluations = 0;

/**
 * Runs generated code, in which the scope's keys are variables, and returns its result.
 *
 * V8 caches functions by their text. Two with the same text would share what it learns about types, and it would
 * no longer treat their outer variables as constants. That would slow every launch of a suite but the first, so each
 * text gets a number.
 */
export function evaluate<Result>(scope: Readonly<Record<string, unknown>>, code: string): Result {
  // With `const`, each use would first check that the name has been initialised.
  return new Function('scope', `"use strict";var {${Object.keys(scope)}}=scope;${code}//${evaluations++}`)(scope);
}
