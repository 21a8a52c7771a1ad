import { slot } from '../../core/context.ts';
import type { Thread } from './Thread.ts';

/** A TypeScript suite's threads that have been started and have not ended. */
export const liveThreads = slot('liveThreads', () => new Set<Thread>());
