// The words that the reader knows, as parts of patterns. The cards decide, so few are needed.

export const WINS =
  'wins?|won|prevail(?:s|ed)?|triumph(?:s|ed|ant)?|victorious|beats?|defeats?|conquer(?:s|ed)|bests|outlast(?:s|ed)';
export const LOSES = 'loses?|looses|lost|forfeit(?:s|ed)?|surrender(?:s|ed)?|concedes?';
export const WINNER = 'win+er|winning player|victor|victory|champion|champ';
/** As often of a card from one's own hand as of the pot. */
export const TAKES =
  'takes?|took|taken|gets?|collect(?:s|ed)?|captur(?:es?|ed)|claim(?:s|ed)?|gain(?:s|ed)?|receives?|earns?|scores';
export const PLAYS =
  'play(?:s|ed|ing)?|draws?|drew|drawn|flip(?:s|ped)?|reveal(?:s|ed)?|show(?:s|ed)?|lays?|laid|puts?|plac(?:es?|ed)' +
  '|turn(?:s|ed)|throws?|threw|pull(?:s|ed)?';
/** Of cards that a player has, or comes by. */
export const HOLDS =
  'hands?|decks?|piles?|stack|queue|has|have|holds?|held|holding|remaining|left|dealt|deal(?:s|ing)|add(?:s|ed|ing)?' +
  '|receive[sd]?|next|top|bottom';
export const FACE_DOWN =
  'face ?down|hidden|hides|unseen|mystery|secret|unknown|concealed|covered|burn(?:s|ed|t)?|cards? down|down cards?';
export const COUNTS = 'scores?|counts?|total|size|points?|left|remaining|number';
const GAME_WORDS = 'game|rounds?|turn|battle|trick|wars?|pot|cards?|tie|draw|over|limit|reached|enough|out';
const SMALL_WORDS =
  'the|a|an|is|are|was|it|of|for|to|by|in|on|at|from|with|and|so|this|that|his|her|their|up|down|face|not|does|vs|versus' +
  '|against|neither|value|rank|suit';

/** Matches any of these words, whole. */
export const anyOf = (...words: string[]): RegExp => new RegExp(`\\b(?:${words.join('|')})\\b`);

export const SAYS_PLAY = /* @__PURE__ */ anyOf(PLAYS, 'card');
export const SAYS_WIN = /* @__PURE__ */ anyOf(WINS, WINNER);

const KNOWN = [WINS, LOSES, WINNER, TAKES, PLAYS, HOLDS, FACE_DOWN, COUNTS, GAME_WORDS, SMALL_WORDS].join('|');
const ONE_KNOWN = /* @__PURE__ */ new RegExp(`^(?:${KNOWN})$`);

export const isKnown = (word: string): boolean => ONE_KNOWN.test(word);

const GLUED = { shortest: 7, longest: 40, longestPart: 8, has: /win|won|play|card|game|round|war|enough/ };

/** Parts `winsthegame`, where spaces were forgotten. Any other word stays as it is. */
export function splitGlued(word: string): string {
  if (word.length < GLUED.shortest || word.length > GLUED.longest || !GLUED.has.test(word) || isKnown(word)) {
    return word;
  }
  // How the word can be parted as far as each letter.
  const parted: (string | undefined)[] = [''];
  for (let start = 0; start < word.length; start++) {
    if (parted[start] === undefined) continue;
    for (let end = start + 1; end <= Math.min(word.length, start + GLUED.longestPart); end++) {
      const part = word.slice(start, end);
      if (isKnown(part) || part === 'player') parted[end] ??= `${parted[start]} ${part}`;
    }
  }
  return parted[word.length]?.trim() ?? word;
}
