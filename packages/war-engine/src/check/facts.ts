// What passes from the reader, which knows no rule, to the judge, which knows no words.
import type { Card } from '../card';

interface Told {
  /** The same for all lines that differ only in their players, cards and numbers. */
  readonly wording: string;
  /** Whether the words may well mean something else, as a listing of a hand or "takes" may. */
  readonly isDoubtful: boolean;
}

/** What a win or a tie is said to be of. Null if the line does not say. "The war" may also be the whole game. */
export type Scope = 'round' | 'war-round' | 'war' | 'game' | null;

export interface Lay<Named = Card> extends Told {
  readonly type: 'lay';
  /** Null if the line names nobody. */
  readonly player: number | null;
  /** `illegible` is something else where a card usually stands. */
  readonly card: Named | 'hidden' | 'illegible';
  /** Whether a named card is said to lie face down. */
  readonly isFaceDown: boolean;
}

export interface Win extends Told {
  readonly type: 'win' | 'loss';
  readonly player: number;
  readonly scope: Scope;
}

/** A tie of two cards, or a drawn game: people use the same words for both. */
export interface Tie extends Told {
  readonly type: 'tie';
  readonly scope: Scope;
}

/** Too few cards, or none. */
export interface Short extends Told {
  readonly type: 'short';
  readonly player: number | 'someone' | 'everyone';
}

export interface Cap extends Told {
  readonly type: 'cap';
  readonly rounds: number | null;
}

/** A line with words that tell the reader nothing, and what it may be about for all that. */
export interface Unknown extends Told {
  readonly type: 'unknown';
  readonly about: 'card' | 'player' | 'anything';
}

/** `unreadable` is a play whose card has a name that the reader does not know. */
export interface Sign extends Told {
  readonly type: 'war' | 'over' | 'new-game' | 'crash' | 'unreadable';
}

export type Remark = Win | Tie | Short | Cap | Unknown | Sign;
export type Fact<Named = Card> = Lay<Named> | Remark;

/** Tells the facts of a text in order, each with its line, from 1. It can be asked again. */
export type Facts = (hear: (fact: Fact, line: number) => void) => void;
