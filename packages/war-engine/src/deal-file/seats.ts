// Which hand is whose. The labels' numbers give the seats, and without any the file's order does.
import { shown } from '@campus/input';
import type { WrittenHand } from './layouts';
import { differOnlyInNumbers, playerPattern, refuse } from './lines';

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** The numbers in a label, but for a stated count. Words and letters stand for the seats that there are. */
function numbersIn(label: string, players: number): string[] {
  const seatIn = (seat: number, written: string): string => (seat >= 0 && seat < players ? `${seat + 1}` : written);
  return (
    label
      .replace(/\(\d[^(]*\)/, '')
      .toLowerCase()
      .replace(/^\W*(?:player )?([a-z])\W*$/, (all, letter: string) => seatIn(parseInt(letter, 36) - 10, all))
      .replace(/\b[a-z]+\b/g, (word) => seatIn(Math.max(NUMBER_WORDS.indexOf(word), ORDINALS.indexOf(word)), word))
      .match(/\d+/g) ?? []
  );
}

export function inSeatOrder(hands: WrittenHand[]): WrittenHand[] {
  const bare = hands.find(({ label }) => !label);
  const needsLabels = hands.length === 2 ? hands[0]!.label : hands.some(({ label }) => label);
  if (bare && needsLabels) refuse(`Line ${bare.number} has no label.`);
  const names = hands.map(({ label }) => label).filter((label) => /[,;\t]$/.test(label));
  if (names.length > 0 && new Set(names).size < hands.length) {
    refuse(`${shown(names[0])} could be a name or a mistyped card.`);
  }
  return hands.length === 2 ? orderPair(hands) : orderMany(hands);
}

/** Of two, the lower number is player 1, whatever the numbers are. */
function orderPair(hands: WrittenHand[]): WrittenHand[] {
  const [x = '', y = ''] = hands.map(({ label }) => label);
  const [a = '', b = ''] = [x, y].map((label) => numbersIn(label, 2).join());
  const areSeats = a && b && (differOnlyInNumbers(x, y) || playerPattern(2).test(x));
  if (areSeats && a === b) refuse(`Both hands are labelled ${a}.`);
  const isReversed = areSeats ? a.localeCompare(b, 'en', { numeric: true }) > 0 : /^(2,1?|,1)$/.test([a, b].join());
  return isReversed ? hands.toReversed() : hands;
}

/** Of more, labels that name seats must name each once. */
function orderMany(hands: WrittenHand[]): WrittenHand[] {
  const players = hands.length;
  const labels = hands.map(({ label }) => label);
  const numbers = labels.map((label) => numbersIn(label, players));
  // A number that all share, as in "Deal 7, player 2", is no seat.
  const place = numbers[0]!.findIndex((number, i) => numbers.some((own) => own[i] !== number));
  const seats = numbers.map((own) => Number(own[Math.max(0, place)]));
  const areAlike = new Set(numbers.map(String)).size === 1;
  const areSeats =
    labels.some((label) => playerPattern(players).test(label)) ||
    (numbers[0]!.length > 0 && differOnlyInNumbers(...labels)) ||
    (!areAlike && seats.some((seat, i) => seat <= players && seat !== i + 1));
  if (!areSeats) return hands;

  const repeated = seats.find((seat, i) => seats.indexOf(seat, i + 1) > i);
  if (repeated !== undefined) refuse(`Two hands are labelled ${repeated}.`);
  return hands.map(
    (_, i) =>
      hands[seats.indexOf(i + 1)] ??
      refuse(`No hand is labelled ${i + 1}, but ${players} players need 1 to ${players}.`),
  );
}
