import { createInterface } from 'node:readline';
import {
  chooseMove,
  createBattle,
  describe,
  describeMove,
  listFigures,
  NO_MATCH,
  playMove,
  type Battle,
  type Outcome,
} from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { isLegalMove, type Move } from '@campus/match3-engine';
import { check, EXIT } from '../failure';
import { pickSeed } from '../input/common-settings';
import type { Values } from '../input/setting';
import { print, printJson } from '../output/print';
import { table } from '../output/table';
import { MOVE_HELP, parseMove } from './parse-move';
import { messageText, screenText } from './screen';
import { DEFAULT_MAX_MOVES, rulesOf, type PLAY_SETTINGS } from './settings';

/** Whoever makes the player's moves. A null move leaves the game. */
interface Player {
  choose(battle: Battle): Promise<Move | null>;
  leave?(): void;
}

export async function play(values: Values<typeof PLAY_SETTINGS>): Promise<void> {
  const { bot, json, maxMoves = DEFAULT_MAX_MOVES } = values;
  if (json && !bot) check.fail('--json needs --bot, since a person has to see the board.');
  const rules = rulesOf(values);
  const show = (text: string): Promise<void> => (json ? Promise.resolve() : print(text));
  const tell = async ({ battle, events }: Outcome): Promise<Battle> => {
    await show(events.flatMap(describe).map(messageText).join(''));
    return battle;
  };

  let battle = await tell(createBattle({ seed: values.seed ?? pickSeed(), rules }));
  const player: Player = bot
    ? { choose: (now) => Promise.resolve(now.figures.playerMoves < maxMoves ? chooseMove(now, bot) : null) }
    : person();
  while (battle.turn) {
    if (battle.turn === 'player') await show(screenText(battle));
    const move = battle.turn === 'player' ? await player.choose(battle) : chooseMove(battle, rules.computer);
    if (!move) break;
    battle = await tell(playMove(battle, move));
  }
  player.leave?.();

  const { seed, wave, turn, figures } = battle;
  if (json) {
    return printJson({
      format: { name: 'campus-battle-run', version: 1 },
      seed,
      bot,
      rules,
      wavesCleared: wave - 1,
      capped: turn !== null,
      ...figures,
    });
  }
  const rows = listFigures(figures).map(([name, value]) => [name, grouped(value)]);
  await print(`\n${table('lr', [`${plural(wave - 1, 'wave')} cleared`], rows)}\n`);
}

/** The legal move that a line names, or else what to say to it. */
function answerTo(line: string, battle: Battle): Move | string {
  if (['?', 'help'].includes(line)) return MOVE_HELP;
  if (['h', 'hint'].includes(line)) return `Try swapping ${describeMove(chooseMove(battle, 'lookahead'))}.`;
  const move = parseMove(line, battle.puzzle.board);
  return typeof move === 'string' || isLegalMove(battle.puzzle.board, move) ? move : NO_MATCH.text;
}

function person(): Player {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: 'Your move: ' });
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.on('close', () => (isOpen = false));
  terminal.on('SIGINT', () => {
    process.exitCode = EXIT.interrupted;
    terminal.close();
  });

  async function choose(battle: Battle): Promise<Move | null> {
    if (battle.moves === 0) await print(`${MOVE_HELP}\n`);
    for (;;) {
      // Piped moves are still to be read after their pipe has closed.
      if (isOpen) terminal.prompt();
      const next = await lines.next();
      const line = next.done ? 'quit' : next.value.trim().toLowerCase();
      if (!process.stdin.isTTY) await print(`${line}\n`);
      if (['q', 'quit', 'exit'].includes(line)) return null;
      const answer = answerTo(line, battle);
      if (typeof answer !== 'string') return answer;
      await print(`${answer}\n`);
    }
  }
  return { choose, leave: () => terminal.close() };
}
