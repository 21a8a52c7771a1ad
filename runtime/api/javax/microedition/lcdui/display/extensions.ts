/** Where a maker's own classes join the display. Each names a continuation, so that this stays plain data. */
import { slot } from '../../../../core/context.ts';
import { continueWith, type Flow } from '../../../../core/flow.ts';
import type { Displayable } from '../Displayable.ts';
import { isLeaving, type Offer } from './soft-keys.ts';
import type { PointerPhase } from './state.ts';

/** A command that every screen offers, and that goes to its own continuation and not to the screen's listener. */
export interface SharedOffer extends Offer {
  readonly continuation: string;
  readonly state: unknown;
}

export interface Touch {
  readonly screen: Displayable;
  readonly phase: PointerPhase;
  readonly x: number;
  readonly y: number;
}

export const extensions = slot('display.extensions', () => ({
  offers: [] as SharedOffer[],
  /** Is given each `Touch` before the screen is. It must not call the suite. */
  touchWatcher: null as string | null,
}));

/** A screen's own offers, and then the shared ones. Its own way out comes before a shared one. */
export function withSharedOffers(own: readonly Offer[]): Offer[] {
  return [...own, ...extensions().offers.filter((offer) => !isLeaving(offer) || !own.some(isLeaving))];
}

export function invokeOffer(screen: Displayable, offer: Offer | SharedOffer): Flow<void> {
  if (!('continuation' in offer)) return screen.$invoke(offer);
  return continueWith(offer.continuation, offer.state, undefined) as Flow<void>;
}

export function deliverTouch(screen: Displayable, phase: PointerPhase, x: number, y: number): Flow<void> {
  const { touchWatcher } = extensions();
  if (touchWatcher) continueWith(touchWatcher, { screen, phase, x, y } satisfies Touch, undefined);
  return screen.$pointer(phase, x, y);
}
