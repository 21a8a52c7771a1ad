/** How an item handled a key or a touch. `edited` means that its value changed, so the Form's listener is called. */
export type Reaction = 'ignored' | 'used' | 'edited';

/** A horizontal strip. */
export interface Band {
  readonly y: number;
  readonly height: number;
}
