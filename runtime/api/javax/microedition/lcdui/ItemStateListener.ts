import type { Item } from './Item.ts';

/** Hears of each change that the user makes to an item of a Form. Changes that the application makes are not reported. */
export interface ItemStateListener {
  itemStateChanged(item: Item): void;
}
