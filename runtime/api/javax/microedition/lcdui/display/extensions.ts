/** Hooks through which a vendor's classes extend the display. Each is plain data, or names a continuation. */
import { slot } from '../../../../core/context.ts';
import { continueWith, type Flow } from '../../../../core/flow.ts';
import type { Key } from '../../../../platform/device.ts';
import type { Displayable } from '../Displayable.ts';
import type { Graphics } from '../Graphics.ts';
import { isBackCommand, type Offer } from './soft-keys.ts';
import type { KeyPhase, PointerPhase } from './state.ts';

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

/** Something that lies over a canvas or a CustomItem, and gets its input first. No method may call the suite. */
export interface Overlay {
  /** The origin of `g` is its parent's. */
  $draw(g: Graphics): void;
  /** Returns whether it took the key. */
  $key(phase: KeyPhase, key: Key): boolean;
  /** Returns whether it took the touch. */
  $pointer(phase: PointerPhase, x: number, y: number): boolean;
  $takesText(): boolean;
  $type(text: string): void;
  $hint(): string;
}

/** @param overlays From the top one down. */
export function drawOverlays(g: Graphics, overlays: readonly Overlay[]): void {
  for (let index = overlays.length - 1; index >= 0; index--) overlays[index].$draw(g);
}

/** The one that typed text goes to. */
export function editorAmong(overlays?: readonly Overlay[]): Overlay | undefined {
  return overlays?.find((overlay) => overlay.$takesText());
}

export const extensions = slot('display.extensions', () => ({
  offers: [] as SharedOffer[],
  /** Receives each `Touch` before the screen does. It must not call the suite. */
  touchWatcher: null as string | null,
}));

/** A screen's own offers, and then the shared ones. A shared back command is left out if the screen has its own. */
export function withSharedOffers(own: readonly Offer[]): Offer[] {
  return [...own, ...extensions().offers.filter((offer) => !isBackCommand(offer) || !own.some(isBackCommand))];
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
