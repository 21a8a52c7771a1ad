/** Something that governs one side of a player, such as its volume. */
export type Control = object;
