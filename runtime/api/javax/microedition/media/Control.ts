/** Controls one aspect of a player, such as its volume. */
export type Control = object;
