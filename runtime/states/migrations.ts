import type { Reviser } from '../kernel/graph-codec.ts';

/**
 * What has changed in the stored state since the first release that had states, oldest first. A state says how many of
 * these its release had, and is read through the rest. So only append: never edit, reorder or remove one.
 * `migration-steps.ts` has the kinds, and docs/internals/extending.md has the recipe.
 */
export const MIGRATIONS: readonly Reviser[] = [];
