// The help's pages about an Expedition between its battles. Every number is its edition's.
import {
  editionOf,
  MOST_TRAINING,
  NEWEST_EDITION,
  REALMS,
  ROWS_IN_REALM,
  type Edition,
  type Encounter,
} from '@campus/battle';
import { listed, plural } from '@campus/input';
import { router } from '../../ui/router.svelte';
import { charmPictureOf, emblemOf, portraitOf } from '../art/pictures';
import { pictureOf } from '../expedition/pictures';
import { save } from '../expedition/save';
import { help } from './help.svelte';
import type { Topic } from './rule-topics';
import { topicOf, type Pages } from './topics';

const topic = (file: string, name: string, text: string): Topic => ({
  id: file,
  name,
  text,
  picture: pictureOf(file) ?? emblemOf(file),
});

const percentOf = (share: number): string => `${Math.round(100 * share)}%`;

function prizeText({ prizes, topics }: Edition, kind: keyof Edition['prizes']): string {
  const { heals, coins, offers } = prizes[kind];
  const OFFERS: Record<string, string> = { spoils: 'a choice of charms', training: 'a training', recruit: 'a recruit' };
  const parts = [
    ...offers.map((offer) => OFFERS[offer] ?? topics[offer]!.name),
    ...(coins > 0 ? [plural(coins, 'coin')] : []),
    ...(heals > 0 ? [`healing of ${heals}%`] : []),
  ];
  return `A win brings ${listed(parts, 'and')}.`;
}

function mapPage(edition: Edition): Topic[] {
  const { topics, realms, growth, ranks } = edition;
  const [rest] = topics.camp!.options.flatMap(({ gains }) => gains.filter((gain) => gain.type === 'heal'));
  const prices = realms.flatMap(({ prices = 1 }, i) => (prices === 1 ? [] : `×${prices} in ${REALMS[i]!.name}`));
  const hasRisks = Object.values(topics).some(({ options }) => options.some(({ risk }) => risk));
  const boss = edition.foes.find(({ kind }) => kind === 'boss')!.enemies.find((enemy) => enemy.boss)!;
  const shop = `Buy charms, healing and trainings, or sell a charm, for as long as you like.${prices.length > 0 ? ` Prices are ${listed(prices, 'and')}.` : ''}`;
  return [
    {
      ...topic(
        'way',
        'The way',
        `A run crosses ${realms.length} realms of ${ROWS_IN_REALM} stops. Press any site to see what waits, and take one of those that your path leads to. A lost battle ends the run.`,
      ),
      picture: charmPictureOf('Treasure Map'),
    },
    topic(
      'sites/battle',
      'Battle',
      `${prizeText(edition, 'battle')} Enemies grow by ${percentOf(growth)} with each stop of a realm.`,
    ),
    topic('sites/elite', 'Elite', `A stronger leader, under the realm's rule. ${prizeText(edition, 'elite')}`),
    {
      ...topic('boss', 'Boss', `It ends its realm, and has a trick of its own. ${prizeText(edition, 'boss')}`),
      picture: portraitOf({ ...boss, style: boss.style!, role: 'enemy', color: 'blue', isBoss: true }),
    },
    topic(
      'sites/camp',
      'Camp',
      `Rest to heal everyone by ${rest && 'percent' in rest ? rest.percent : 0}%, or train one character.`,
    ),
    topic('sites/event', 'Event', 'A meeting on the road, with a choice. Each option says what it gives and costs.'),
    ...(hasRisks
      ? [
          topic(
            'scenes/gambler',
            'Risk',
            'An option with a risk states its odds, and what kind of thing can go well or badly. You learn which once you have chosen.',
          ),
        ]
      : []),
    ...(topics.shop ? [topic('sites/shop', 'Shop', shop)] : []),
    topic('enraged', 'Rank', `A win opens the next of ${ranks.length} ranks. Each adds a hardship to those below it.`),
  ];
}

function partyPage({ training, risen, pack, coins, base }: Edition): Topic[] {
  const purse = `A party sets out with ${coins} coins. Those that you match are yours when the battle is won, and buy things in shops and at events.`;
  return [
    topic(
      'scenes/hot-spring',
      'Wounds',
      `Health carries over from battle to battle. After a win, a fallen character gets up with ${risen}% of its health.`,
    ),
    ...(base.scarring ? [{ ...topicOf('scar')!, id: 'scars', picture: emblemOf('scar') }] : []),
    topic(
      'scenes/training',
      'Training',
      `Each gives a character ${percentOf(training.health)} more health, and makes its ability ${percentOf(training.amounts)} stronger and ${training.mana} mana cheaper. A character can have ${MOST_TRAINING}.`,
    ),
    topic(
      'scenes/recruit',
      'Recruit',
      'A recruit takes the place of one character. On the map, the arrows between two characters change their lanes.',
    ),
    ...(coins === null ? [] : [{ ...topic('coins', 'Purse', purse), id: 'purse' }]),
    ...(pack
      ? [
          {
            ...topic(
              'charm',
              'Pack',
              `It holds ${plural(pack.size, 'charm')}. With one more, you choose which to leave behind.`,
            ),
            id: 'pack',
          },
        ]
      : []),
  ];
}

function buildsPage({ charms }: Edition): Topic[] {
  const builds = [...new Set(charms.flatMap((charm) => charm.builds))].map((build): Topic => {
    const names = charms.filter((charm) => charm.builds.includes(build)).map(({ name }) => name);
    const emblem = charms.find((charm) => charm.builds[0] === build)?.name ?? names[0]!;
    return { id: `build ${build}`, name: build, text: `${listed(names, 'and')}.`, picture: charmPictureOf(emblem) };
  });
  const text =
    'Charms of one build work together, so several of one are worth more than one of each. An offered charm says which of yours share its build.';
  return [{ ...topic('charm', 'Builds', text), id: 'builds' }, ...builds];
}

export const pagesOfEdition = (edition: Edition): Pages => ({
  Map: mapPage(edition),
  Party: partyPage(edition),
  Builds: buildsPage(edition),
});

/** One for each foe, with every charm: between them they have all that a battle of the edition can show. */
export const encountersOf = ({ base, foes, charms }: Edition): Encounter[] =>
  foes.map((foe) => ({ ...base, board: { ...base.board, ...foe.board }, charms: [...charms, ...foe.charms] }));

/** That of the battle or the run on the screen. The lobby is about new runs. */
export function editionOnScreen(): Edition {
  const named = help.recipe ?? (router.path === '/expedition/run' ? save.current?.expedition : undefined);
  return named ? editionOf(named) : NEWEST_EDITION;
}
