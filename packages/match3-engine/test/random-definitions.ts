// Pieces and layers of a level's own, with every key, from a seed.
const PICTURES = [['+x+'], ['+', 'x', '+'], ['xxx', 'xxx', 'xxx'], ['+.+', '.x.', '+.+']];
const CAUSES = [[], ['match'], ['blast'], ['R'], ['G', 'B', 'blast'], ['match', 'blast']];

/** `signs` has, for each piece of one cell, ways to write it. */
export function randomDefinitions({ below, pick, oneIn }) {
  const maybe = (times, key, valueOf) => (oneIn(times) ? { [key]: valueOf() } : {});
  const bare = [...'abcde'].slice(0, 1 + below(5)).map((mark) => {
    const named = { name: `piece-${mark}`, mark };
    if (oneIn(4)) return { ...named, matches: true, ...maybe(2, 'countdown', () => 2 + below(9)) };
    const body = oneIn(4)
      ? {
          size: pick([
            [2, 2],
            [1, 3],
            [2, 1],
          ]),
        }
      : { falls: oneIn(2), swaps: oneIn(2), exits: oneIn(4) };
    const hits = pick([1, 1, 2, 5, 'endless']);
    return { ...named, ...body, hits, stopsBlasts: oneIn(4), ...maybe(2, 'hitBy', () => pick(CAUSES)) };
  });
  const small = bare.filter(({ size }) => !size);
  const signsOf = ({ mark, matches, countdown, hits }) => {
    const sign = matches ? pick('R?') + mark : mark;
    return countdown || hits > 0 ? [sign, sign, `${sign}(3)`] : [sign];
  };
  const signs = small.flatMap(signsOf);
  const some = (effects) => effects.filter(() => oneIn(3));
  const deeds = () => [
    { do: 'give', item: pick(['coin', 'bone']), count: 1 + below(2) },
    { do: 'blast', takes: pick(PICTURES) },
  ];
  const successor = () => pick([...signs, ...'?G%$~2']);
  const grown = [...small.filter(({ matches }) => !matches).map(({ name }) => name), 'moss', 'stone', 'crate'];
  const pieces = bare.map((piece) => ({
    ...piece,
    onBreak: some([...deeds(), { do: 'become', piece: oneIn(2) ? successor() : [successor(), successor()] }]),
    ...(!piece.matches && { onHit: some(deeds()), ...maybe(5, 'spreads', () => pick(grown)) }),
  }));
  const layers = [
    { name: 'veil', lies: 'over', matches: oneIn(2), falls: oneIn(2), hitBy: pick(CAUSES) },
    { name: 'bubble', lies: 'over', falls: true },
    { name: 'sand', lies: 'under' },
    { name: 'rug', lies: 'under', spreads: true },
  ].filter(() => oneIn(2));
  const looseSigns = small.filter(({ matches, falls }) => matches || falls).flatMap(signsOf);
  return { pieces, layers, signs, looseSigns };
}
