/** What an item made of a key or a touch. `edited` means that its value changed, which the Form's listener hears. */
export type Reaction = 'ignored' | 'used' | 'edited';

/** A horizontal strip. */
export interface Band {
  readonly y: number;
  readonly height: number;
}
