/** How `jamjar dev` tells the page about its suite. The paths are relative to the page. */

/** Server-sent events, each a `Build` as JSON. The first is the latest build. */
export const BUILDS_PATH = 'live/builds';
/** The JAR of the latest build that packed. */
export const LIVE_JAR_PATH = 'live/suite.jar';

export interface Build {
  /** Empty if it packed. */
  problems: readonly string[];
}
