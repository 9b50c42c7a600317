// Every screen of the app, and the way to it.
import { hasWon, NEWEST_EDITION, STAGE_IDS } from '@campus/battle';
import { expect } from '@playwright/test';
import { button, documentOf, link, openWith } from './app';
import { findGame, finishedGame, tenseGame } from './battles';
import { resumeRun } from './expedition-pages';
import {
  choosing,
  entering,
  findExpedition,
  FULL_PACK,
  isOver,
  lateExpedition,
  offering,
  runSaveOf,
} from './expeditions';
import { fixture } from './fixtures';
import { openWorkshop, levelHash, progressTo, savedAttempt } from './levels';
import { MECHANICAL_LEVEL } from './sample-levels';
import { ALL_TIPS, cast, PREFERENCES, resume, saveOf, takeUp } from './puzzles';
import { trickyGame } from './stages';

const stars = documentOf('campus-campaign', { stars: Object.fromEntries(STAGE_IDS.slice(0, 11).map((id) => [id, 2])) });
const classic = () => findGame(null, ({ turn, wave }) => turn === 'player' && wave === 2);
const expeditions = () => [runSaveOf(lateExpedition()), fixture('expedition-chronicle-v1.json')];
const everything = () => [
  ...expeditions(),
  stars,
  PREFERENCES,
  saveOf(classic()),
  saveOf(tenseGame()),
  fixture('war-table-v1.json'),
];

const visit =
  (hash, text, documents = () => []) =>
  async (page) => {
    await openWith(page, hash, ...documents());
    await page.getByText(text).first().waitFor();
  };

const inBattle =
  (game, then = () => {}) =>
  async (page) => {
    const shown = game();
    await resume(page, shown, ALL_TIPS, stars);
    await then(page, shown);
  };

const dialog = (game, name) =>
  inBattle(game, async (page) => {
    if (name) await page.getByRole('button', { name }).first().click();
    await page.getByRole('dialog').waitFor();
  });

const helpPage = (name) => async (page) => {
  await dialog(tenseGame, 'How to play')(page);
  await button(page, name).click();
};

const inRun = (find, name) => async (page) => {
  await resumeRun(page, find());
  if (!name) return;
  await page.getByRole('button', { name }).first().press('Enter');
  await page.getByRole('dialog').waitFor();
};

export const SCREENS = {
  home: visit('', 'Play Classic'),
  'home with games under way': visit('', 'At round', everything),
  'home after a battle and a takeover': async (page) => {
    await resume(page, finishedGame(null), stars, saveOf(finishedGame('atlantis-2')));
    await link(page, 'Watch the replay').click();
    await button(page, 'Take over').click();
    await button(page, 'Hint').waitFor();
    await link(page, 'Home').click();
    await link(page, 'Continue From a replay').waitFor();
  },
  'a backup, with a spare game': async (page) => {
    await visit('#/backup', 'nothing yet')(page);
    const buffer = Buffer.from(fixture('backup-v1.json'));
    await page
      .getByLabel('Restore from a file')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await button(page, 'Swap it in').waitFor();
  },
  'a link from a newer release': visit('#/levels/shared?v=2', 'No newer version'),
  'no such page': visit('#/nowhere', 'No such page'),
  'Classic with no game': visit('#/classic', 'Play Classic'),
  Classic: inBattle(classic),
  'Classic paused': inBattle(classic, (page) => button(page, 'Pause').click()),
  'the end of Classic': dialog(() => finishedGame(null)),
  'the question on exit': dialog(classic, 'Exit'),
  map: visit('#/campaign', 'Continue', everything),
  'a locked stage': visit('#/campaign?stage=valhalla-2', 'is locked', () => [saveOf(tenseGame())]),
  'stage files': visit('#/stages', 'Continue', () => [fixture('stage-save-v1.json')]),
  "a stage file's briefing": visit(fixture('stage-link-v1.txt').trim(), 'Begin battle'),
  "a stage file's battle": visit('#/stages/battle', 'Hint', () => [
    fixture('stage-save-v1.json'),
    PREFERENCES,
    ALL_TIPS,
  ]),
  'the first briefing': visit('#/campaign?stage=atlantis-1', 'Begin battle'),
  briefing: visit('#/campaign?stage=underwild-4', 'Begin battle', everything),
  'the first stage': visit('#/campaign/battle?stage=atlantis-1', 'Hint: swap'),
  'the last stage': inBattle(tenseGame),
  'a tip': (page) => resume(page, tenseGame()),
  aiming: inBattle(tenseGame, (page, { battle }) => cast(page, battle)),
  overtime: inBattle(() => {
    const game = findGame('atlantis-4', ({ turn, wave }) => turn === 'player' && wave === 2);
    return { ...game, battle: { ...game.battle, moves: 60 } };
  }),
  'the details of a unit': inBattle(tenseGame, async (page) => {
    await page
      .getByRole('article')
      .filter({ has: page.getByRole('img') })
      .first()
      .getByRole('button')
      .first()
      .click();
    await page.getByRole('dialog').waitFor();
  }),
  history: dialog(tenseGame, 'Show the whole history'),
  victory: dialog(() => findGame('atlantis-2', hasWon)),
  defeat: dialog(() => findGame('underwild-4', (battle) => !battle.turn && !hasWon(battle))),
  ...Object.fromEntries(
    ['Basics', 'Tiles', 'Pairs', 'Abilities', 'Realms'].map((name) => [`help on ${name}`, helpPage(name)]),
  ),
  "the Expedition's lobby, after a bad link": visit('#/expedition?seed=7&rank=0', 'leads to no', expeditions),
  'the party for a link': visit('#/expedition?seed=7&rank=7', 'Set out'),
  'the map before the last boss': inRun(lateExpedition),
  'the charms held': inRun(() => entering('camp', { charms: FULL_PACK }), NEWEST_EDITION.charms[0].name),
  spoils: inRun(() => offering('spoils')),
  recruits: inRun(() => offering('recruit')),
  'an event with a fight': inRun(() => entering('sleeping-beast', { edition: 1 })),
  'the party for a link of the second edition': visit('#/expedition?seed=7&edition=2', 'Set out'),
  shop: inRun(() => entering('shop', { coins: 50, charms: FULL_PACK.slice(1) })),
  'a sale': inRun(() => entering('shop', { charms: FULL_PACK }), 'Sell the'),
  'an event with risks': inRun(() => entering('gambler', { charms: FULL_PACK })),
  "a risk's outcome": inRun(() => choosing(entering('chasm'), 0)),
  'a full pack': inRun(() => choosing(entering('shrine', { charms: FULL_PACK }), 0)),
  "a boss in the Expedition's battle": visit('#/expedition/run', 'Hint', () => [fixture('expedition-battle-v1.json')]),
  'a battle with every trick': (page) => takeUp(page, trickyGame()),
  'help on the map of an expedition': inRun(lateExpedition, 'How to play'),
  'the end of an expedition': inRun(() => findExpedition(isOver)),
  chronicle: visit('#/expedition/chronicle', 'Past runs', expeditions),
  replay: inBattle(
    () => finishedGame('valhalla-4'),
    async (page) => {
      await link(page, 'Watch the replay').click();
      await page.getByRole('slider').fill('6');
    },
  ),
  'a bad replay link': visit('#/replay?v=1&stage=classic', 'cut short'),
  'the map of the levels': visit('#/levels?level=20-comet-tail', 'is locked', () => [progressTo(9)]),
  'a level with a lesson': visit(levelHash(18), 'Hint: ', () => [progressTo(24)]),
  'the level of the day': visit('#/levels/daily?day=2026-12-29', 'Copy best result', () =>
    ['attempts', 'results'].map((name) => fixture(`daily-${name}-v1.json`)),
  ),
  'a day with no level': visit('#/levels/daily?day=2026-02-30', 'is no date'),
  'the last level': visit(levelHash(48), 'Score', () => [progressTo(48)]),
  ...Object.fromEntries(
    ['won', 'lost'].map((status) => [
      `a level that is ${status}`,
      async (page) => {
        await visit(levelHash(24), 'Score', () => [progressTo(24)])(page);
        await page.evaluate(
          (text) => localStorage.setItem(JSON.parse(text).format.name, text),
          savedAttempt(24, status),
        );
        await page.reload();
        await page.getByRole('dialog').waitFor();
      },
    ]),
  ),
  Workshop: async (page) => {
    await openWorkshop(page, '#/workshop?from=24-the-great-dome');
    await expect(page.getByRole('img')).toHaveCount(2);
    // Lookahead would take a core from the checks for a long time.
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  },
  'the Workshop, with a time limit and mechanics': async (page) => {
    await openWorkshop(page, '#/workshop');
    // The names on curtains and on a level's own pieces shrink with their cells.
    const drops = [{ piece: '=', least: 1, entries: [{ row: 0, col: 0 }] }];
    const plain = { pieces: [], curtains: [], drops, tiles: Array(7).fill('???????'), goals: [{ score: 1 }] };
    const buffer = Buffer.from(JSON.stringify({ ...MECHANICAL_LEVEL, ...plain }));
    await page.getByLabel('Import').setInputFiles({ name: 'level.json', mimeType: 'application/json', buffer });
    await page.getByRole('button', { name: /^Easy 90%: \d+ seconds/ }).waitFor();
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  },
  "a level's menu in the Workshop, over a mistake": async (page) => {
    await openWorkshop(page, '#/workshop', fixture('drafts-v1.json'));
    await button(page, 'More').click();
    await page.getByRole('dialog').waitFor();
  },
  "a pack's page": async (page) => {
    await openWorkshop(page, '#/workshop', fixture('drafts-v1.json'));
    await page.getByRole('link', { name: /^The pack / }).click();
    await page.getByLabel('Wanted win rate').last().fill('40');
    await page.getByRole('button', { name: /^Measure/, includeHidden: true }).dispatchEvent('click');
    await page.getByText('Measured 1 of 2 levels.').waitFor();
  },
  'the list of packs': async (page) => {
    await openWith(page, '#/workshop/packs', fixture('drafts-v1.json'));
    await page.getByText('My levels').waitFor();
  },
  ...Object.fromEntries(
    ['Parcel', 'Keg', 'Honey', 'Colour bomb'].map((start) => [
      `the Workshop's form for a ${start.toLowerCase()}`,
      async (page) => {
        await page.addInitScript(() => void (Worker.prototype.postMessage = () => {}));
        await openWorkshop(page, '#/workshop');
        await button(page, 'Define…').click();
        await page.getByRole('dialog').getByRole('button', { name: start }).press('Enter');
        await button(page, 'Save and paint').waitFor();
      },
    ]),
  ),
  'War table': async (page) => {
    await visit('#/war?seed=1&p1=10S+2C+3C+4C+Joker+9D&p2=10H+5D+6D+7D+250+8C&pickup=won-pile', 'Round 0 of')(page);
    await button(page, 'Flip').click();
  },
  'six players in a war': async (page) => {
    const hands = 'p1=10S+2C+Joker+9D&p2=10H+5D+250+8C&p3=10D&p4=3C+4C&p5=9S&p6=2H+AS';
    const rules = 'faceDown=1&pickups=won-pile,won-pile,as-laid,won-pile,shuffled,low-first';
    await visit(`#/war?seed=1&${hands}&${rules}`, 'good to about')(page);
    await button(page, 'Flip').click();
    await page.getByText('after round 1').waitFor();
  },
  'too many players to seat': visit('#/war?seed=1&players=12', 'good to about'),
  laboratory: visit('#/lab', 'Ask a million games'),
  'a comparison': async (page) => {
    await page.goto('./#/lab');
    const buffer = Buffer.from(fixture('comparison-v1.json'));
    await page.getByLabel('Open results').setInputFiles({ name: 'both.json', mimeType: 'application/json', buffer });
    await expect(page.getByRole('img')).toHaveCount(4);
  },
  checker: visit('#/check', 'Does your program play War?'),
  'the checker with a mistake': async (page) => {
    await page.goto('./#/check');
    await button(page, 'Try a sample').click();
    await page.getByRole('heading', { name: 'The first mistake' }).waitFor();
  },
  'the checker with an unreadable line': async (page) => {
    await page.goto('./#/check');
    await page
      .getByLabel('Your program’s output')
      .fill('player 1 plays Card is 4 of Spades\nplayer 2 plays Card is Qeen of Harts');
    await page.getByRole('heading', { name: 'Unreadable' }).waitFor();
  },
};
