// The validator: follows the facts of a text through every possible game, in each interpretation that the text raises.
import type { Pickup } from '../../rules/pickups';
import type { Facts } from '../facts';
import { checkLay } from './check-lays';
import { checkRemark } from './check-remarks';
import { closeGame } from './check-results';
import { Fault } from './fault';
import type { FollowedGame, KnownSetup } from './followed-game';
import { CheckState, wrongRemarks, type Assumption, type FaultAt, type Progress } from './state';

/** What one interpretation of a text comes to. */
export interface Finding {
  readonly state: CheckState;
  /** The first line that is wrong whatever the pickup. */
  readonly fatal: Fault | null;
  /** That, or an earlier card which the named pickups cannot explain. */
  readonly fault: Fault | null;
  readonly progress: Progress;
  /** How far the interpretation got, by which it is preferred to others. */
  readonly reach: number;
}

/** The interpretation that fits the whole text, or else the one that gets furthest. `pickups` are those to be tried. */
export function validate(
  facts: Facts,
  known: KnownSetup,
  pickups: readonly Pickup[],
  given: readonly Assumption[] = [],
): Finding {
  const interpretations = new Map([[given.join(), given]]);
  let best: Finding | undefined;
  for (const assumptions of interpretations.values()) {
    const finding = checkFacts(facts, new CheckState(known, assumptions, pickups));
    if (!finding.fault) return finding;
    if (!best || finding.reach > best.reach) best = finding;
    for (const assumption of finding.state.raised) {
      const wider = [...new Set([...assumptions, assumption])].sort();
      if (!interpretations.has(wider.join())) interpretations.set(wider.join(), wider);
    }
  }
  return best!;
}

const earliest = (...all: (FaultAt | null)[]): FaultAt | null =>
  all.flatMap((each) => each ?? []).sort((a, b) => a.fault.line - b.fault.line)[0] ?? null;

function checkFacts(facts: Facts, state: CheckState): Finding {
  let stop = null;
  try {
    facts((fact, line) => (fact.type === 'lay' ? checkLay(state, fact, line) : checkRemark(state, fact, line)));
    if (!state.game) throw new Fault('stop', 1, 'the text has no round in it.');
    closeGame(state, state.game);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    stop = error;
  }

  const { progress } = state;
  const fatal = earliest(...wrongRemarks(state), stop && { fault: blameUnclearLine(stop, state), progress });
  const ofPickup = state.game?.pickups.pickupFault;
  const first = earliest(
    state.pickupFault,
    ofPickup && ofPickup !== stop ? { fault: ofPickup, progress } : null,
    fatal,
  );
  // A remark that is wrong in one interpretation is so in all, as a rule, so the one whose cards hold longest has it right.
  const reach = stop?.kind === 'interpretation' ? -1 : (stop?.line ?? Infinity);
  return {
    state,
    fatal: fatal?.fault ?? null,
    fault: first?.fault ?? null,
    progress: first?.progress ?? progress,
    reach,
  };
}

const HOW = 'Write a card as in "player 1 plays 4 of Spades".';

/** Each gives a line and what is unclear in it, if the fault may come of that. */
const UNCLEAR_LINES: readonly ((fault: Fault, state: CheckState, game: FollowedGame) => [number, string] | false)[] = [
  ({ kind, line }, { unreadLines }, game) => {
    const isCardMissing = game.stage === 'opening' && game.rounds > 0 && ['turn', 'end', 'stop'].includes(kind);
    const unread = unreadLines.findLast(
      (each) =>
        (each.line <= line || kind === 'stop') &&
        (each.about === 'card' ? !game.ending : each.about === 'player' && isCardMissing),
    );
    return !!unread && [unread.line, 'it may be a play, but no player and card can be read from it'];
  },
  (_, { earlyWins: [first = 0, last = 0] }) =>
    last > first && [first, 'no cards can be read for the round that it tells of'],
  ({ kind }, { conventions }, { depth }) =>
    conventions.guessedAt > 0 &&
    (depth > 0 || kind !== 'winner') && [conventions.guessedAt, 'it does not say whose card this is'],
  ({ kind }, { conventions }) =>
    conventions.unseenAt > 0 &&
    kind !== 'winner' &&
    kind !== 'turn' && [conventions.unseenAt, 'the cards that decide this war are not shown'],
];

/** A fault may come of what the checker missed or guessed before it. Then that is told, and the program is not blamed. */
function blameUnclearLine(fault: Fault, state: CheckState): Fault {
  const { game, gameAt, afterResultAt, since } = state;
  const { kind, line, message } = fault;
  if (!game || kind === 'unreadable' || kind === 'interpretation') return fault;

  if (afterResultAt && (kind === 'dealt-card' || (game.rounds === 0 && kind !== 'winner'))) {
    const why = `It is no new game from a fresh deal, as line ${line} shows: ${message}`;
    return new Fault('end', gameAt, `play goes on after the result in line ${afterResultAt}. ${why}`);
  }
  if (since.crashAt || since.resultAt) return fault;
  for (const findUnclear of UNCLEAR_LINES) {
    const [at, unclear] = findUnclear(fault, state, game) || [];
    if (at) return new Fault('unreadable', at, `${unclear}, and by line ${line} the game does not work out. ${HOW}`);
  }
  return fault;
}
