import type { Item } from './Item.ts';

/** Is notified of each change that the user makes to an item of a Form. The application's changes are not reported. */
export interface ItemStateListener {
  itemStateChanged(item: Item): void;
}
