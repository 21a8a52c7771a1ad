import { type Handset, HandsetGroup } from '../../runtime/index.ts';
import type { Output } from './output-file.ts';
import { type Advance, type Plan, play } from './play.ts';

/**
 * Plays each handset by its own plan. Time passes when both are ready for a step, and the one that finishes later runs
 * on alone. Resolves to the captures of both.
 */
export async function playTogether(first: [Handset, Plan], second: [Handset, Plan]): Promise<Output[]> {
  const group = new HandsetGroup([first[0], second[0]]);
  let waiting: { ms: number; resume: (step?: Promise<void>) => void } | null = null;
  let isAlone = false;

  const playOne = async ([handset, plan]: [Handset, Plan]): Promise<Output[]> => {
    const advance: Advance = (ms, options) => {
      if (isAlone) return handset.advance(ms, options);
      if (!waiting) {
        return new Promise((resume) => {
          waiting = { ms, resume };
        });
      }
      const step = group.advance(Math.min(ms, waiting.ms), options);
      waiting.resume(step);
      waiting = null;
      return step;
    };
    try {
      return await play(handset, { ...plan, advance });
    } finally {
      isAlone = true;
      // The other asks for its step again.
      waiting?.resume();
    }
  };
  return (await Promise.all([first, second].map(playOne))).flat();
}
