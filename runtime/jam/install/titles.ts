import { runsOf } from '../../kernel/sorted.ts';
import type { InstalledSuite } from '../suite.ts';

type Titled = Pick<InstalledSuite, 'title'>;

/** Builds of one game have the same key. Their vendors do not count, since sites and publishers rewrote those. */
export const titleKeyOf = ({ title }: Titled): string => title.toLowerCase();

/** Gathers the builds of each game, from suites in the order in which a handset lists them. */
export function groupByTitle<Suite extends Titled>(suites: readonly Suite[]): Suite[][] {
  return runsOf(suites, titleKeyOf);
}
