// What passes from the reader, which knows no rule, to the validator, which knows no words.
import type { Card } from '../cards/card';

interface BaseFact {
  /** The same for all lines that differ only in their players, cards and numbers. */
  readonly wording: string;
  /** Whether the words may well mean something else, as a listing of a hand or "takes" may. */
  readonly isAmbiguous: boolean;
}

/** What a win or a tie is said to be of. Null if the line does not say. "The war" may also be the whole game. */
export type Scope = 'round' | 'war-round' | 'war' | 'game' | null;

export interface Lay<Named = Card> extends BaseFact {
  readonly type: 'lay';
  /** Null if the line names nobody. */
  readonly player: number | null;
  /** `illegible` is something else where a card usually stands. */
  readonly card: Named | 'hidden' | 'illegible';
  /** Whether a named card is said to lie face down. */
  readonly isFaceDown: boolean;
}

export interface Win extends BaseFact {
  readonly type: 'win' | 'loss';
  readonly player: number;
  readonly scope: Scope;
}

/** A tie of two cards, or a drawn game: people use the same words for both. */
export interface Tie extends BaseFact {
  readonly type: 'tie';
  readonly scope: Scope;
}

/** Too few cards, or none. */
export interface Short extends BaseFact {
  readonly type: 'short';
  readonly player: number | 'someone' | 'everyone';
}

export interface Cap extends BaseFact {
  readonly type: 'cap';
  readonly rounds: number | null;
}

/** A line with words that tell the reader nothing, and what it may be about for all that. */
export interface Unknown extends BaseFact {
  readonly type: 'unknown';
  readonly about: 'card' | 'player' | 'anything';
}

/** `unreadable` is a play whose card has a name that the reader does not know. */
export interface Marker extends BaseFact {
  readonly type: 'war' | 'over' | 'new-game' | 'crash' | 'unreadable';
}

export type Remark = Win | Tie | Short | Cap | Unknown | Marker;
export type Fact<Named = Card> = Lay<Named> | Remark;

/** Tells the facts of a text in order, each with its line, from 1. It can be asked again. */
export type Facts = (visit: (fact: Fact, line: number) => void) => void;
