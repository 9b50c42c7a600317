import { expect, test } from 'vitest';
import { afterBattle, choosing, entering, started, FIRST, idsOf } from '../../../../test/expeditions';
import { abilityText, chooseStep, gainText, unitOf } from '../../../index';
import { offerOf } from '../../offers';

const partyOf = ({ party }) => party.map(({ name, training, health }) => `${name} ${training} ${health}`);
const textOf = ({ options }) =>
  options.map(({ label, gains }) => `${label}: ${gains.map((gain) => gainText(FIRST, gain)).join('; ')}`);

const WORN = {
  party: started().party.map((member, lane) => ({ ...member, health: [50, 450, 700][lane] })),
  charms: ['prism', 'aegis'],
};

test('every topic offers what its seed has always given', () => {
  const expedition = { ...started(), ...WORN, path: [0] };
  expect(Object.fromEntries(Object.keys(FIRST.topics).map((topic) => [topic, textOf(offerOf(expedition, topic))])))
    .toMatchInlineSnapshot(`
      {
        "camp": [
          "Rest: Everyone heals by 40%",
          "Train Coral Lancer: Coral Lancer learns Coral Thrust II",
          "Train Kelp Warden: Kelp Warden learns Shell Ward II",
          "Train Tide Oracle: Tide Oracle learns Healing Tide II",
        ],
        "forge": [
          "Melt a charm down: Lose the Aegis; Tide Oracle learns Healing Tide II; Kelp Warden learns Shell Ward II; Coral Lancer learns Coral Thrust II",
          "Work the bellows: Tide Oracle learns Healing Tide II; Everyone loses 10% of full health",
          "Shelter for the night: Everyone heals by 15%",
        ],
        "hot-spring": [
          "Bathe: Everyone heals by 30%",
          "Give Coral Lancer the best pool: Coral Lancer heals fully",
          "Dive: Gain the Bellows; Everyone loses 25% of full health",
        ],
        "old-master": [
          "Spar with him: Kelp Warden learns Shell Ward II; Tide Oracle learns Healing Tide II; Everyone loses 20% of full health",
          "Watch and learn: Coral Lancer learns Coral Thrust II",
          "Share his tea: Everyone heals by 15%",
        ],
        "peddler": [
          "Pay in blood: Gain the Powder Keg; Everyone loses 20% of full health",
          "Barter: Lose the Prism; Gain the Glass Dagger; Everyone heals by 10%",
          "Beg a bandage: Everyone heals by 10%",
        ],
        "recruit": [
          "Replace Coral Lancer: Lantern Fox joins at full health, in place of Coral Lancer",
          "Replace Kelp Warden: Spore Scout joins at full health, in place of Kelp Warden",
          "Replace Tide Oracle: Winter Valkyrie joins at full health, in place of Tide Oracle",
          "Stay together: Everyone heals by 15%",
        ],
        "shrine": [
          "Take the left gift: Gain the Falling Star; Everyone loses 10% of full health",
          "Take the right gift: Gain the Pincers; Everyone loses 10% of full health",
          "Pray: Everyone heals by 20%",
        ],
        "sleeping-beast": [
          "Snatch the charm: Gain the Trophy Horn; Fight an elite, the Old Ironclaw, and take its spoils",
          "Creep past: Everyone heals by 10%",
        ],
        "spoils": [
          "Take it: Gain the Pincers",
          "Take it: Gain the Ice Pick",
          "Take it: Gain the Hoarfrost",
          "Bind your wounds instead: Everyone heals by 15%",
        ],
        "stranded-hero": [
          "Replace Coral Lancer: Lantern Fox joins at full health, in place of Coral Lancer",
          "Replace Kelp Warden: Spore Scout joins at full health, in place of Kelp Warden",
          "Replace Tide Oracle: Winter Valkyrie joins at full health, in place of Tide Oracle",
          "Share their supper: Everyone heals by 20%",
        ],
        "training": [
          "Train Coral Lancer: Coral Lancer learns Coral Thrust II",
          "Train Kelp Warden: Kelp Warden learns Shell Ward II",
          "Train Tide Oracle: Tide Oracle learns Healing Tide II",
          "Rest instead: Everyone heals by 15%",
        ],
        "wishing-well": [
          "Throw a charm in: Lose the Prism; Gain the Long Spear; Gain the Boomerang; Everyone loses 10% of full health",
          "Drink: Everyone heals by 20%",
        ],
      }
    `);
});

test('a topic leaves out what is not to be had, and still offers something', () => {
  const party = WORN.party.map((member) => ({ ...member, training: 3 }));
  const labelsOf = (charms) => (topic) =>
    offerOf({ ...started(), party, charms, path: [0] }, topic)
      .options.map(({ label }) => label)
      .join();
  expect(['spoils', 'camp', 'old-master', 'peddler', 'shrine'].map(labelsOf(idsOf(FIRST.charms)))).toEqual([
    'Bind your wounds instead',
    'Rest',
    'Share his tea',
    'Beg a bandage',
    'Pray',
  ]);
  expect(['wishing-well', 'forge'].map(labelsOf([]))).toEqual(['Drink', 'Shelter for the night']);
});

test('the spoils are three charms that the team does not hold', () => {
  const { offer } = afterBattle({ ...started(), charms: idsOf(FIRST.charms).slice(3) }, 'reef-patrol', [1, 1, 1]);
  expect(offer.options.flatMap(({ gains }) => gains[0].charm ?? []).sort()).toEqual(
    idsOf(FIRST.charms).slice(0, 3).sort(),
  );
});

test('a rest heals up to full health, and less at rank 3', () => {
  expect(partyOf(choosing(entering('camp', 'camp', WORN), 'Rest'))).toEqual([
    'Coral Lancer 0 266',
    'Kelp Warden 0 810',
    'Tide Oracle 0 720',
  ]);
  expect(partyOf(choosing(entering('camp', 'camp', { ...WORN, rank: 3 }), 'Rest'))[0]).toBe('Coral Lancer 0 212');
});

test('training adds health, and improves the ability', () => {
  expect(partyOf(choosing(entering('camp', 'camp', WORN), 'Train Coral Lancer'))[0]).toBe('Coral Lancer 1 104');
  const described = (name, training) => {
    const { ability, health } = unitOf(FIRST, { name, training });
    return `${health}, ${ability.name}, ${ability.mana}: ${abilityText(ability)}`;
  };
  expect([described('Coral Lancer', 1), described('Winter Valkyrie', 3), described('Crystal Moth', 2)]).toEqual([
    '594, Coral Thrust II, 22: Hits a foe for 19 tiles.',
    '1014, Winter Grip IV, 18: Hits for 13 tiles, and freezes for 2 moves.',
    '576, Prism Dust III, 20: Doubles damage to a foe for 3 moves.',
  ]);
});

test('a price in health fells nobody, and a trade takes one charm for two', () => {
  const { charms, ...next } = choosing(entering('event', 'wishing-well', WORN), 'Throw a charm in');
  expect(partyOf(next)).toEqual(['Coral Lancer 0 1', 'Kelp Warden 0 360', 'Tide Oracle 0 628']);
  expect([charms.length, charms.filter((id) => WORN.charms.includes(id)).length]).toEqual([3, 1]);
});

test('the best pool heals only the weakest', () => {
  const next = choosing(entering('event', 'hot-spring', WORN), 'Give Coral Lancer the best pool');
  expect(partyOf(next)).toEqual(['Coral Lancer 0 540', 'Kelp Warden 0 450', 'Tide Oracle 0 700']);
});

test('a recruit takes the lane and the colour of the one who stays, trained and at full health', () => {
  const next = choosing(entering('event', 'stranded-hero', WORN), 'Replace Kelp Warden');
  expect(partyOf(next)[1]).toMatch(/^(Rune Druid 1 1073|Spore Scout 1 660)$/);
});

test("the beast's charm is held in the fight for it", () => {
  const { bout, battle, charms, offer } = choosing(entering('event', 'sleeping-beast'), 'Snatch the charm');
  expect([charms.length, bout.charms, battle.turn, offer]).toEqual([1, charms, 'player', null]);
  expect(['old-ironclaw', 'lamprey-lord']).toContain(bout.foe);
});

test('a bot rests when it is worn, trains when it is not, and keeps to its build', () => {
  const labelOf = (expedition) => expedition.offer.options[chooseStep(expedition, 'lookahead').option].label;
  expect([labelOf(entering('camp', 'camp', WORN)), labelOf(entering('camp', 'camp')).slice(0, 5)]).toEqual([
    'Rest',
    'Train',
  ]);
  const options = ['keystone', 'bellows', 'prism'].map((charm) => ({
    label: charm,
    gains: [{ type: 'charm', charm }],
  }));
  expect(labelOf({ ...started({ charms: ['live-coal'] }), offer: { topic: 'spoils', options } })).toBe('bellows');
});
