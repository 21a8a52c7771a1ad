/** The files that were named on the command line, which the page offers for install. A static site offers none. */
export interface Offer {
  /** Differs each time the server starts, so that the page can tell an offer that it has answered. */
  id: string;
  names: string[];
  /** Whether the server is `jamjar dev`. */
  isLive?: boolean;
}

/** Where the `Offer` is, relative to the page. */
export const OFFER_PATH = 'offer.json';

export function offeredFilePath(index: number): string {
  return `offer/${index}`;
}
