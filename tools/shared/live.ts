/** How `jamjar dev` and the page tell each other about its suite. The paths are relative to the page. */
import type { TraceEvent } from '../../runtime/index.ts';

/** Server-sent events, each a `Build` as JSON. The first is the latest build. */
export const BUILDS_PATH = 'live/builds';
/** The JAR of the latest build that packed. */
export const LIVE_JAR_PATH = 'live/suite.jar';
/** The page posts an `Uncaught` here, as JSON. */
export const UNCAUGHT_PATH = 'live/uncaught';
/** Under `--debug`, a post here is answered when a debugger connects, with a stream of the bytes that it sends. */
export const DEBUGGER_ACCEPT_PATH = 'live/debugger/accept';
/** The page posts its bytes for the debugger here. */
export const DEBUGGER_SEND_PATH = 'live/debugger/send';
/** Names the debugger's connection, in the answer to the first and in each request to the second. */
export const DEBUGGER_HEADER = 'jamjar-debugger';

export type Uncaught = Extract<TraceEvent, { kind: 'uncaught' }>;

export interface Build {
  /** Empty if it packed. */
  problems: readonly string[];
  /** Where a debugger attaches, under `--debug`. */
  debugAddress?: string;
}
