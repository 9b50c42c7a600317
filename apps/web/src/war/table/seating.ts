/** The backs of each seat's cards, in the hues of the page's `--series-1` and on. */
const BACKS = ['#24509c', '#a8431a', '#1c7a3c', '#6a35a3', '#a81f45', '#4a4f63', '#85730c', '#0f7580'];

export const MOST_SEATS = BACKS.length;

export const backOf = (player: number): string => BACKS[player - 1]!;

/** Past the last seat, the colours come round again. */
export const colorOf = (player: number): string => `var(--series-${((player - 1) % MOST_SEATS) + 1})`;
