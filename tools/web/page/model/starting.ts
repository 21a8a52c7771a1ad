import { effect } from '@preact/signals-core';
import type { Session } from './session.ts';

/** Resolves once the phone is on, or it is known that it will not be. */
export async function untilStarted({ phase }: Session): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      if (phase.value.kind !== 'starting') resolve();
    });
  });
  stop();
}
