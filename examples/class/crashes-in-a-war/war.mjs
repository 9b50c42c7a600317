// A wrong program. It never counts the cards before a war, so it crashes in the games where a player has too few.
const NAMES = 'Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace'.split(' ');
const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];

const shuffled = (cards) =>
  cards
    .map((card) => ({ card, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card);

const deck = shuffled(SUITS.flatMap((suit) => NAMES.map((name, value) => ({ name, suit, value }))));
const players = [
  { name: 'Player A', hand: deck.slice(0, 26) },
  { name: 'Player B', hand: deck.slice(26) },
];

function battle(pot) {
  const [a, b] = players.map(({ name, hand }) => {
    const card = hand.shift();
    console.log(`  ${name} turns over ${card.name} of ${card.suit}`);
    return card;
  });
  pot.push(a, b);
  if (a.value === b.value) {
    console.log('  War is declared');
    return battle([...pot, ...players.flatMap(({ hand }) => hand.splice(0, 3))]);
  }
  const winner = players[a.value > b.value ? 0 : 1];
  winner.hand.push(...shuffled(pot));
  console.log(`  ${winner.name} takes the pot`);
}

for (let round = 1; players.every(({ hand }) => hand.length > 0); round++) {
  console.log(`--- Round ${round} ---`);
  battle([]);
}
console.log(`${players.find(({ hand }) => hand.length > 0).name} has won the game`);
