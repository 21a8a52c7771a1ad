import { after, continuation, type Flow, Pending } from '../../../api/core/flow.ts';
import { exception, reserve } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { Reference } from '../../../jvm/objects.ts';
import { reserveCharacters, textOf } from '../lang/text.ts';

interface Listing {
  items: (Reference | null)[];
  /** The separators between items, used in rotation. */
  separators: string[];
  close: string;
  text: string;
  next: number;
}

function add(listing: Listing, item: string): void {
  const { items, separators, next } = listing;
  const addition = next === items.length - 1 ? item : item + separators[next % separators.length];
  // Each addition may fit while the whole text does not, and no collection runs between them to detect that.
  if (!currentMachine().system.heap.canHold(2 * listing.text.length)) throw exception('OutOfMemoryError');
  reserveCharacters(addition.length);
  listing.text += addition;
  listing.next++;
}

function continueListing(listing: Listing): Flow<string> {
  while (listing.next < listing.items.length) {
    const item = textOf(listing.items[listing.next]);
    if (item instanceof Pending) return after(item, addAndContinue, listing);
    add(listing, item);
  }
  return listing.text + listing.close;
}

const addAndContinue = continuation('listing.add', (listing: Listing, item: string): Flow<string> => {
  add(listing, item);
  return continueListing(listing);
});

/** A collection's `toString`: the items' own, between a pair of brackets. */
export function list(items: Listing['items'], [open, close]: string, separators: string[]): Flow<string> {
  reserve(4 * items.length);
  return continueListing({ items, separators, close, text: open, next: 0 });
}
