import { sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { afterBattle, choosing, idsOf, SECOND, seeds, started, viaJson } from '../../../../test/expeditions';
import { Chance } from '../../../core/state/chance';
import { advance, openSites, charmOf, gainText, oddsOf, readExpedition, refusalOf, withBattle } from '../../../index';
import { stepBetweenBattles } from '../../expedition';
import { offerOf, withOffers } from '../../offers';
import { fullHealthOf } from '../../party';

const FULL_PACK = idsOf(SECOND.charms).slice(0, 8);

/** At a topic, in a row of its map, with half its health. */
function at(topic, { row = 1, seed = 'test', team, ...changes } = {}) {
  const start = started({ edition: 2, seed, ...(team && { team }) });
  const party = start.party.map((member) => ({ ...member, health: Math.round(member.health / 2) }));
  const path = [0];
  while (path.length <= row) path.push(start.map[path.length - 1][path.at(-1)].next[0]);
  return withOffers({ ...start, party, path, coins: 1000, ...changes }, [topic]);
}

const optionOf = ({ offer }, label) => offer.options.find((option) => option.label === label);
const labelsOf = ({ offer }) => offer.options.map(({ label }) => label);
const coinsIn = ({ gains }) => gains.find(({ type }) => type === 'coins').count;
const gainsIn = ({ gains, risk }) => [...gains, ...(risk?.good.gains ?? []), ...(risk?.bad.gains ?? [])];
const priceOf = (id) => charmOf(SECOND, id).price;

/** The first seed's expedition for which this risk comes out so. */
function risking(topic, label, isGood, changes) {
  const after = (seed) => choosing(at(topic, { ...changes, seed }), label);
  return after(seeds(50).find((seed) => after(seed).offer.outcome.isGood === isGood));
}

test("a win brings the board's coins, and its prize", () => {
  const won = (foe) => afterBattle(started({ edition: 2 }), foe, [1, 1, 1], 7).coins - SECOND.coins - 7;
  expect(['reef-patrol', 'old-ironclaw', 'pearl-siren'].map(won)).toEqual(
    Object.values(SECOND.prizes).map(({ coins }) => coins),
  );
});

describe('the shop', () => {
  const shop = (changes) => at('shop', { charms: ['prism'], ...changes });

  test('sells a charm for its price, and goes on with the rest', () => {
    const [{ charm }] = optionOf(shop(), 'Buy').gains;
    const next = choosing(shop({ coins: priceOf(charm) }), 'Buy');
    expect([next.coins, next.charms, next.offer.options]).toEqual([0, ['prism', charm], shop().offer.options.slice(1)]);
    expect(choosing(next, 'Leave').offer).toBeNull();
  });

  test('buys a charm for half its price, once', () => {
    const next = choosing(shop({ coins: 0 }), 'Sell the Prism');
    expect([next.coins, next.charms]).toEqual([Math.floor(priceOf('prism') / 2), []]);
    expect(labelsOf(next)).not.toContain('Sell the Prism');
  });

  test('mends and trains, for coins', () => {
    const [mend, train] = ['Mend', 'Train Kelp Warden'].map((label) => optionOf(shop(), label));
    const mended = choosing(shop(), 'Mend');
    const healed = (member) => member.health + Math.round((fullHealthOf(SECOND, member) * mend.gains[0].percent) / 100);
    expect(mended.party.map(({ health }) => health)).toEqual(shop().party.map(healed));
    const next = choosing(mended, train.label);
    expect([next.coins, next.party.map(({ training }) => training)]).toEqual([
      1000 + coinsIn(mend) + coinsIn(train),
      [0, 1, 0],
    ]);
    expect([coinsIn(mend) < 0, coinsIn(train) < 0]).toEqual([true, true]);
  });

  test.each([
    ['Buy', { coins: -coinsIn(optionOf(shop(), 'Buy')) - 1 }, 'You need 1 more coin.'],
    ['Mend', { coins: -coinsIn(optionOf(shop(), 'Mend')) - 5 }, 'You need 5 more coins.'],
    ['Mend', { party: started({ edition: 2 }).party }, 'Nobody is hurt.'],
    ['Buy', { charms: FULL_PACK }, 'Your pack is full. Sell a charm first.'],
  ])('refuses to %s with %j', (label, changes, refusal) => {
    expect(refusalOf(shop(changes), optionOf(shop(changes), label))).toBe(refusal);
    expect(() => choosing(shop(changes), label)).toThrow(refusal);
  });

  test('sells to a full pack once a charm is sold', () => {
    expect(choosing(choosing(shop({ charms: FULL_PACK }), 'Sell the Keystone'), 'Buy').charms).toHaveLength(8);
  });

  test("asks and pays by its realm's prices, up to the realm's last row", () => {
    for (const row of [0, 5, 6, 11, 12]) {
      const factor = SECOND.realms[Math.floor(row / 6)].prices ?? 1;
      const [buy, sell] = ['Buy', 'Sell the Prism'].map((label) => optionOf(shop({ row }), label));
      expect([buy, sell].map(coinsIn)).toEqual(
        [-factor * priceOf(buy.gains[0].charm), (factor * priceOf('prism')) / 2].map(Math.trunc),
      );
    }
  });
});

describe('a risk', () => {
  const RISKS = SECOND.events.flatMap((topic) =>
    at(topic, { charms: ['prism'] }).offer.options.flatMap(({ label, risk }) => (risk ? { topic, label, risk } : [])),
  );

  test('is in every event, and all are offered to a team with a charm', () => {
    expect(RISKS.map(({ label }) => label)).toEqual(
      SECOND.events.flatMap((topic) => SECOND.topics[topic].options.flatMap(({ label, risk }) => (risk ? label : []))),
    );
    expect([...new Set(RISKS.map(({ topic }) => topic))]).toEqual(SECOND.events);
  });

  test.each([1, 25, 60, 99])('of %i% comes out well that often', (percent) => {
    const start = at('chasm');
    const [option] = start.offer.options;
    const offer = { ...start.offer, options: [{ ...option, risk: { ...option.risk, percent } }] };
    const good = seeds(1000).filter((seed) => choosing({ ...start, offer, seed }, option.label).offer.outcome.isGood);
    // Three standard deviations.
    expect(Math.abs(good.length - 10 * percent)).toBeLessThan(0.3 * Math.sqrt(10 * percent * (100 - percent)) + 1);
  });

  test('comes out as its seed says, whatever the team has, and after a save too', () => {
    const luckOf = (changes) =>
      seeds(12).map(
        (seed) =>
          +choosing(readExpedition(viaJson(at('hot-spring', { seed, ...changes }))), 'Dive').offer.outcome.isGood,
      );
    expect(luckOf({ charms: FULL_PACK, coins: 0 })).toEqual(luckOf({}));
    expect(luckOf({ row: 2 })).not.toEqual(luckOf({}));
  });

  test('takes its stake at once, and gives its outcome with the next step', () => {
    for (const isGood of [true, false]) {
      const told = risking('gambler', 'Stake a charm', isGood, { charms: ['prism'] });
      const { text } = SECOND.topics.gambler.options[1].risk[isGood ? 'good' : 'bad'];
      expect([told.charms, told.offer.outcome, labelsOf(told)]).toEqual([[], { isGood, text }, ['Go on']]);
      const next = choosing(readExpedition(viaJson(told)), 'Go on');
      expect([next.charms.length, next.coins > 1000, next.offer]).toEqual([Number(isGood), isGood, null]);
    }
  });

  test('that promises two trainings is offered only while two characters can learn', () => {
    const offersWith = (...trainings) => {
      const party = at('camp').party.map((member, lane) => ({ ...member, training: trainings[lane] }));
      return labelsOf(at('old-master', { party })).includes('Spar with him');
    };
    expect([offersWith(2, 2, 3), offersWith(0, 3, 3)]).toEqual([true, false]);
  });

  test('states its odds, and names no charm, character or foe', () => {
    const names = [...SECOND.charms, ...SECOND.base.characters, ...SECOND.foes].map(({ name }) => name);
    const stated = JSON.stringify(RISKS.map(({ risk }) => oddsOf(SECOND, risk)));
    expect(names.filter((name) => stated.includes(name))).toEqual([]);
    const charms = ['prism', 'aegis'].map((charm) => ({ type: 'charm', charm }));
    expect(
      oddsOf(SECOND, { percent: 70, good: { gains: [...charms, { type: 'coins', count: 5 }] }, bad: { gains: [] } }),
    ).toEqual([
      { percent: 70, lines: ['Gain 2 charms', 'Gain 5 coins'] },
      { percent: 30, lines: ['Nothing'] },
    ]);
  });
});

describe('a full pack', () => {
  test('makes the team leave a charm behind, before what else is due', () => {
    const full = choosing({ ...at('spoils', { charms: FULL_PACK }), due: ['training'] }, 'Take it');
    expect([full.offer.topic, labelsOf(full).length, full.due]).toEqual(['full-pack', 9, ['training']]);
    const next = choosing(full, 'Leave the Long Spear');
    expect([next.charms, next.offer.topic]).toEqual([full.charms.slice(1), 'training']);
  });

  test('holds eight', () => expect(choosing(at('spoils', { charms: FULL_PACK.slice(1) }), 'Take it').offer).toBeNull());

  test('waits until the fight is over, if the ninth charm wakes a beast', () => {
    const woken = choosing(risking('sleeping-beast', 'Snatch the charm', false, { charms: FULL_PACK }), 'Go on');
    const { battle } = readExpedition(viaJson(woken));
    const computer = battle.teams.computer.map((enemy) => ({ ...enemy, health: 0 }));
    const won = withBattle(woken, { ...battle, turn: null, teams: { ...battle.teams, computer } });
    const { offer, due } = advance(won, { type: 'leave' }).expedition;
    expect([woken.offer, offer.topic, due]).toEqual([null, 'full-pack', ['spoils', 'training']]);
  });
});

describe('a charm that needs a colour', () => {
  test('says so', () => {
    const colorsIn = ({ rules }) =>
      rules
        .flatMap(({ if: facts = [], effects = [] }) => [...facts, ...effects.map(({ color }) => color)])
        .filter((word) => ['red', 'green', 'blue'].includes(word));
    for (const charm of SECOND.charms) {
      expect([charm.id, ...new Set(colorsIn(charm))]).toEqual([charm.id, charm.needs].filter(Boolean));
    }
  });

  test('is never offered to a team without it, and every other is', () => {
    const start = at('shop', { team: ['Tide Oracle', 'Winter Valkyrie', 'Kelp Warden'] });
    const offered = seeds(60)
      .flatMap((seed) =>
        ['shop', 'spoils', 'peddler', 'shrine'].flatMap((topic) => offerOf({ ...start, seed }, topic).options),
      )
      .flatMap(gainsIn)
      .flatMap(({ charm }) => charm ?? []);
    expect(idsOf(SECOND.charms).filter((id) => !offered.includes(id))).toEqual(['live-coal', 'dragon-scale']);
  });
});

test('every topic leaves a way on, to a team with nothing and to one with everything', () => {
  const party = started({ edition: 2 }).party.map(({ name }) => ({
    name,
    training: 3,
    health: fullHealthOf(SECOND, { name, training: 3 }),
  }));
  for (const topic of Object.keys(SECOND.topics).filter((each) => each !== SECOND.pack.topic)) {
    for (const expedition of [at(topic, { coins: 0 }), at(topic, { coins: 0, party, charms: idsOf(SECOND.charms) })]) {
      expect(readExpedition(viaJson(expedition))).toEqual(expedition);
    }
  }
});

test('from rank 3, all healing between battles is a quarter less', () => {
  const healingAt = (rank) =>
    Object.keys(SECOND.topics)
      .flatMap((topic) => at(topic, { rank, charms: ['prism'] }).offer.options.flatMap(gainsIn))
      .filter((gain) => gainText(SECOND, gain).includes('heals'))
      .map(({ percent }) => percent);
  expect(healingAt(3)).toEqual(healingAt(2).map((percent) => Math.round(0.75 * percent)));
  expect(healingAt(3)).not.toContain(undefined);
});

test('a team that wins every battle gets to the end with any choices, and never has more charms than fit', () => {
  for (const seed of seeds(sweep(4, 200))) {
    const random = new Chance(seed).of('choices', 0);
    let expedition = started({ edition: 2, seed });
    while (!expedition.result) {
      const { offer, charms } = (expedition = readExpedition(viaJson(expedition)));
      if (!offer) expect(charms.length).toBeLessThanOrEqual(8);
      const open =
        offer?.options.flatMap((option, i) => (refusalOf(expedition, option) ? [] : i)) ?? openSites(expedition);
      const pick = open[random.below(open.length)];
      expedition = stepBetweenBattles(
        expedition,
        offer ? { type: 'choose', option: pick } : { type: 'go', site: pick },
      );
      if (expedition.bout) expedition = afterBattle(expedition, expedition.bout.foe, [0, 100, 200], 30);
    }
    expect([expedition.result, expedition.path.length]).toEqual(['won', 18]);
  }
});
