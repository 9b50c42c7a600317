// `N` is the number of players wherever a type takes it: 2 if left out, and `number` for any.

/** A player's number, from 1. */
export type Player<N extends number = 2> = N extends 2 ? 1 | 2 : number;

/** Something for each player, in seat order. */
export type PerPlayer<Item, N extends number = 2> = N extends 2 ? readonly [Item, Item] : readonly Item[];
