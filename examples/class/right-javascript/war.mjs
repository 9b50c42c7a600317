// A right program, in the words of the rules' own transcript.
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace'];
const SUITS = ['Clubs', 'Diamonds', 'Hearts', 'Spades'];
const MAX_ROUNDS = 10000;

const deck = RANKS.flatMap((name, rank) => SUITS.map((suit) => ({ rank, name: `${name} of ${suit}` })));
for (let i = deck.length - 1; i > 0; i--) {
  const j = Math.floor(Math.random() * (i + 1));
  [deck[i], deck[j]] = [deck[j], deck[i]];
}
const hands = [deck.slice(0, 26), deck.slice(26)];

/** Returns whether the game goes on. */
function playRound() {
  const piles = hands.map((hand) => [hand.shift()]);
  piles.forEach(([card], seat) => console.log(`player ${seat + 1} plays Card is ${card.name}`));
  const lead = () => piles[0].at(-1).rank - piles[1].at(-1).rank;
  while (lead() === 0) {
    console.log('war');
    if (hands.some((hand) => hand.length < 4)) return false;
    for (const isFaceUp of [false, false, false, true]) {
      hands.forEach((hand, seat) => {
        piles[seat].push(hand.shift());
        console.log(`war card for player${seat + 1} Card is ${isFaceUp ? piles[seat].at(-1).name : 'xx'}`);
      });
    }
  }
  const winner = lead() > 0 ? 0 : 1;
  console.log(`player ${winner + 1} wins the ${piles[0].length > 1 ? 'war round' : 'round'}`);
  hands[winner].push(...piles[winner], ...piles[1 - winner]);
  return hands[1 - winner].length > 0;
}

let goesOn = true;
for (let round = 0; goesOn && round < MAX_ROUNDS; round++) goesOn = playRound();
const lead = goesOn ? 0 : hands[0].length - hands[1].length;
console.log('game over');
console.log(lead === 0 ? 'the game is a draw' : `player ${lead > 0 ? 1 : 2} wins the game`);
