import {
  act,
  chooseAction,
  createBattle,
  describe,
  hasWon,
  listFigures,
  rulesOf,
  starsOf,
  startingHere,
  wavesClearedIn,
  type Battle,
  type Outcome,
} from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { check } from '../failure';
import { openPrompt } from '../input/prompt';
import { pickSeed, type CommandValues } from '../input/settings';
import { print, printJson } from '../output/print';
import { table } from '../output/table';
import { answerTo, helpText, type Choice } from './answer';
import { briefingText } from './briefing';
import { messageText, screenText } from './screen';
import { DEFAULT_MAX_MOVES, type PLAY_SETTINGS } from './settings';
import { setupOf, type Setup } from './setup';
import { loadStages } from './stages';

/** Whoever plays the player's side. A null choice leaves the game. */
interface Player {
  choose(battle: Battle): Promise<Choice | null>;
  leave?(): void;
}

function person(): Player {
  const prompt = openPrompt();
  let hasHadHelp = false;

  async function choose(battle: Battle): Promise<Choice | null> {
    if (!hasHadHelp) await print(`${helpText(battle)}\n`);
    hasHadHelp = true;
    return prompt.ask((line) => answerTo(line, battle));
  }
  return { choose, leave: () => prompt.close() };
}

/** Takes a function, so that nothing is drawn where nothing is shown. */
type Show = (text: () => string) => Promise<void>;

/** Plays the stages in order, up to the first that is not won. */
export async function play(values: CommandValues<typeof PLAY_SETTINGS>): Promise<void> {
  const { bot, json, maxMoves = DEFAULT_MAX_MOVES } = values;
  if (json && !bot) check.fail('--json needs --bot, since a person has to see the board.');
  if (values.stage === '-' && !bot) check.fail('--stage - needs --bot, since your moves come from stdin.');
  const setups = (await loadStages(values.stage, values.encoding)).map((stage) => setupOf(stage, values));
  const seed = values.seed ?? pickSeed();
  const show: Show = (text) => (json ? Promise.resolve() : print(text()));
  const player: Player = bot
    ? { choose: (now) => Promise.resolve(now.figures.playerMoves < maxMoves ? chooseAction(now, bot) : null) }
    : person();

  const results = [];
  for (const setup of setups) {
    await show(() => (setup === setups[0] ? '' : '\n') + briefingText(setup));
    const battle = await playStage(setup, seed, player, show);
    await show(() => figuresText(battle));
    results.push(resultOf(setup, battle));
    if (!hasWon(battle)) break;
  }
  player.leave?.();
  const last = results.pop();
  if (json) {
    await printJson({ format: { name: 'campus-battle-run', version: 1 }, seed, bot, ...last, earlier: results });
  }
}

async function playStage({ encounter, team }: Setup, seed: string, player: Player, show: Show): Promise<Battle> {
  const showEvents = async ({ battle, events }: Outcome): Promise<Battle> => {
    await show(() => events.flatMap(describe).map(messageText).join(''));
    // Nothing here is replayed, and a run may have millions of actions.
    return startingHere(battle);
  };
  let battle = await showEvents(createBattle({ encounter, seed, team }));
  while (battle.turn) {
    if (battle.turn === 'player') await show(() => screenText(battle));
    const choice =
      battle.turn === 'player' ? await player.choose(battle) : chooseAction(battle, encounter.rules.computer);
    if (!choice) break;
    battle = await showEvents(
      choice.type === 'team' ? createBattle({ encounter, seed, team: choice.team }) : act(battle, choice),
    );
  }
  return battle;
}

function figuresText(battle: Battle): string {
  const rows = listFigures(battle.figures).map(([name, value]) => [name, grouped(value)]);
  return `\n${table('lr', [`${plural(wavesClearedIn(battle), 'wave')} cleared`], rows)}\n`;
}

function resultOf({ stage: { id, name }, encounter, replaced }: Setup, battle: Battle) {
  const { team, turn, figures } = battle;
  const outcome = {
    won: hasWon(battle),
    stars: starsOf(battle),
    wavesCleared: wavesClearedIn(battle),
    capped: turn !== null,
  };
  return { id, name, team, rules: rulesOf(encounter), replaced, ...outcome, ...figures };
}
