// Parts a line into clauses, each of which says one thing.

/** One part of a sentence, in a line whose names are seats. */
export interface Clause {
  readonly text: string;
  /** Whether it tells nothing of this game, being a question or a rule. */
  readonly isIdle: boolean;
  /** The player whom the line has been about, if there is just one. */
  readonly topic: number | null;
  /** The next clause's text. */
  readonly next: string;
}

/** "Wins: 3", "won 80 rounds" and "the win pile" tell no win. */
const TALLIES = /* @__PURE__ */ new RegExp(
  [
    '\\b(?:wins?|won|lost|loses|ties?|tied|draws?|drawn|wars?)(?: so far| a total of)?(?: :)? \\d+\\b(?! (?:cards?|to \\d|vs))',
    '(?<!\\d )\\b(?:rounds|wars|games|battles|hands|turns|times|total|of|most|no) (?:won|wins|lost|tied|drawn|ties|draws)\\b',
    '(?<!\\d )\\bcards (?:(?:they|he|she|you|it|that|have|has|were) )*(?:won|lost|drawn)\\b',
    '(?<![@\\d])\\d+ (?:wins|ties|draws|wars)\\b',
    '\\b(?:win|won|draw|tie|war|winner|victory) (?:rate|count|streak|percentage|ratio|pile|deck|stack|cards?|points?)\\b',
    '\\b(?:won|wins) (?:the )?(?:most|more|fewer)\\b',
    '\\b(?:wins|won|ties|draws)(?: :| by| for)? @\\d+(?: :)? \\d+\\b(?! cards?)',
    '\\b(?:current|last|previous|likely) winner\\b|\\bwinner so far\\b',
    '\\bto (?:win|draw)\\b',
  ].join('|'),
  'g',
);
/** The rules, as a banner gives them. */
const CONDITION =
  /\b(?:if|unless|until|whoever|whenever|whichever)\b|^(?!.*@).*\b(?:when|will|must|before|otherwise)\b/;
/** In "wins the round and the game", the verb serves twice. */
const ONE_VERB = /\b(wins?|won|loses?|lost|takes)((?: [a-z]+){1,3} and(?: [a-z]+){0,2}?) (the game)(?! [a-z])/;

export function clausesOf(shape: string): Clause[] {
  const parts = shape
    .replace(TALLIES, 'count')
    .replace(ONE_VERB, '$1$2 , $1 $3')
    .split(/(?<=[.!?]) /)
    .flatMap((sentence) => {
      const isRule = CONDITION.test(sentence);
      const texts = sentence.split(/[,.!]|\b(?:and|so|but|because|since)\b/).map((text) => text.trim());
      return texts.map((text) => ({ text, isIdle: isRule || text.endsWith('?') }));
    })
    .filter(({ text }) => text);
  const named = new Set<number>();
  return parts.map((part, i) => {
    for (const [, seat] of part.text.matchAll(/@(\d+)/g)) named.add(Number(seat));
    return { ...part, topic: named.size === 1 ? [...named][0]! : null, next: parts[i + 1]?.text ?? '' };
  });
}

export const numberIn = (match: RegExpExecArray | null): number | null => (match ? Number(match[1]) : null);
