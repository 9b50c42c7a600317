// What a person may type in a battle.
import {
  aimOf,
  chooseAdvice,
  describeMove,
  isAlive,
  isLegalSwap,
  isReady,
  LANES,
  NO_MATCH,
  tagOf,
  usefulTargets,
  type Action,
  type Battle,
} from '@campus/battle';
import { listed } from '@campus/input';
import { isBadInput } from '../failure';
import { MOVE_HELP, parseMove } from '../input/prompt';
import { whyUnswappable } from './board';
import { abilitiesText, charmsText, rosterText } from './briefing';
import { formatTeam, parseTeam } from './setup';

/** An action, or another team to begin with. */
export type Choice = Action | { readonly type: 'team'; readonly team: readonly string[] };

const USE_HELP = 'At full mana, "use 1 3" aims the ability of C1 at lane 3, and costs no turn. "abilities" lists them.';
const TEAM_HELP = 'Before your first move, "team" lets you choose your characters.';
const CHARMS_HELP = '"charms" tells again what each charm does.';

export const helpText = ({ encounter: { mana, charms = [] } }: Battle): string =>
  [MOVE_HELP, mana === null ? [] : [USE_HELP, TEAM_HELP], charms.length > 0 ? CHARMS_HELP : []].flat().join('\n');

/** The legal choice that a line names, or else what to say to it. */
export function answerTo(line: string, battle: Battle): Choice | string {
  const [, word, rest = ''] = /^(\?|[a-z]*)\s*(.*)$/s.exec(line)!;
  if (word === '?' || word === 'help') return helpText(battle);
  if (word === 'h' || word === 'hint') return hintFor(battle);
  if (word === 'a' || word === 'abilities') return abilitiesText(battle);
  if (word === 'charms') return charmsText(battle.encounter);
  if (word === 'u' || word === 'use') return parseUse(rest, battle);
  if (word === 'team') return parseNewTeam(rest, battle);
  const move = parseMove(line, battle.puzzle.board);
  if (typeof move === 'string') return move;
  if (isLegalSwap(battle.puzzle, move)) return { type: 'swap', move };
  return whyUnswappable(battle.puzzle, move.from) ?? whyUnswappable(battle.puzzle, move.to) ?? NO_MATCH.text;
}

function hintFor(battle: Battle): string {
  const action = chooseAdvice(battle, 'lookahead');
  if (action.type === 'swap') return `Try swapping ${describeMove(action.move)}.`;
  return `Try ${battle.teams.player[action.lane]!.unit.ability!.name}: type "use ${action.lane + 1} ${action.target + 1}".`;
}

/** `1 3`, `c1 e3` or `13` */
function parseUse(text: string, { teams }: Battle): Action | string {
  const [, own, tag, aimed] =
    new RegExp(`^c?([1-${LANES}])[\\s,]*(?:on |at )?(?:([ce])?([1-${LANES}]))?$`).exec(text) ?? [];
  if (own === undefined) return USE_HELP;
  const user = teams.player[Number(own) - 1]!;
  const { name, ability } = user.unit;
  if (!ability) return `${name} has no ability.`;
  if (!isAlive(user)) return `${name} has fallen.`;
  if (user.mana < ability.mana) return `${ability.name} takes ${ability.mana} mana, and ${name} has ${user.mana}.`;
  if (!isReady(user)) return `${name} cannot act in this turn.`;

  const side = aimOf(user);
  const targets = usefulTargets(teams, user).map(({ lane }) => lane);
  if (targets.length === 0) return `${ability.name} would change nothing now, so it keeps its mana.`;
  const target = Number(aimed) - 1;
  if (targets.includes(target) && (!tag || tagOf(side, target).startsWith(tag.toUpperCase()))) {
    return { type: 'ability', lane: user.lane, target };
  }
  return `Aim ${ability.name} at ${listed(targets.map((lane) => tagOf(side, lane)))}, as in "use ${own} ${targets[0]! + 1}".`;
}

function parseNewTeam(text: string, battle: Battle): Choice | string {
  const { figures, encounter } = battle;
  if (figures.playerMoves > 0) return 'The team cannot change after your first move.';
  if (text === '') return `${rosterText(battle)}\nName three by lane, as in "team ${formatTeam(battle.team)}".`;
  const roster = encounter.characters.filter(({ name }) => encounter.roster.includes(name));
  try {
    return { type: 'team', team: parseTeam(text, encounter, roster) };
  } catch (error) {
    if (isBadInput(error)) return error.message;
    throw error;
  }
}
