// A wrong program. Its Ace is the lowest card, so it is right only under --ace-low.
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

const takeAny = (cards) => cards.splice(Math.floor(Math.random() * cards.length), 1)[0];
const valueOf = (card) => RANKS.indexOf(card.slice(0, -1));

const deck = RANKS.flatMap((rank) => [...'♣♦♥♠'].map((suit) => rank + suit));
const [you, computer] = [0, 1].map(() => Array.from({ length: 26 }, () => takeAny(deck)));
const pot = [];

while (you.length > 0 && computer.length > 0) {
  const [yours, its] = [you.shift(), computer.shift()];
  pot.push(yours, its);
  console.log(`You play ${yours}`);
  console.log(`Computer plays ${its}`);
  if (valueOf(yours) === valueOf(its)) {
    console.log('Tie! Going to war...');
    if (you.length < 4 || computer.length < 4) break;
    pot.push(...you.splice(0, 3), ...computer.splice(0, 3));
  } else {
    const isYours = valueOf(yours) > valueOf(its);
    console.log(isYours ? 'You win the round' : 'Computer wins the round');
    while (pot.length > 0) (isYours ? you : computer).push(takeAny(pot));
  }
}

if (you.length === computer.length) console.log('The game is a tie.');
else console.log(you.length > computer.length ? 'You win the game!' : 'Computer wins the game!');
