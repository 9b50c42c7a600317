/** The levels of all packs in the stored document, each with its maps as lists of signs. */
export const savedIn = ({ packs }) =>
  packs
    .flatMap(({ levels }) => levels)
    .map(({ draft, ...entry }) => {
      const signsOf = (key) =>
        (draft[key] ?? draft.tiles.map((row) => row.replace(/\S+/g, '.'))).map((row) => row.split(' '));
      const maps = ['tiles', 'jelly', 'locks', 'flow'].map((key) => [key, signsOf(key)]);
      return { ...entry, draft: { ...draft, ...Object.fromEntries(maps) } };
    });
