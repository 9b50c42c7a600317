// The judge: follows the facts of a text through every possible game, in each reading that the text raises.
import type { Pickup } from '../../rules/rule-table';
import type { Facts } from '../facts';
import { explained } from './doubts';
import { Fault } from './fault';
import type { Known } from './followed-game';
import { hearLay } from './hear-lay';
import { hearRemark } from './hear-remark';
import { closeGame } from './hear-result';
import { firstWrongRemark, Hearing, Reading, type Progress, type Way } from './hearing';

/** What one reading of a text comes to. */
export interface Finding {
  readonly hearing: Hearing;
  /** The first line that is wrong whatever the pickup. */
  readonly fatal: Fault | null;
  /** That, or an earlier card which the named pickups cannot explain. */
  readonly fault: Fault | null;
  readonly progress: Progress;
  /** How far the reading got, by which it is preferred to others. */
  readonly reach: number;
}

/** The reading that fits the whole text, or else the one that gets furthest. `pickups` are those to be tried. */
export function judge(facts: Facts, known: Known, pickups: readonly Pickup[], given: readonly Way[] = []): Finding {
  const readings = new Map([[given.join(), given]]);
  let best: Finding | undefined;
  for (const ways of readings.values()) {
    const finding = hearAll(facts, new Hearing(known, new Reading(ways), pickups));
    if (!finding.fault) return finding;
    if (!best || finding.reach > best.reach) best = finding;
    for (const way of finding.hearing.reading.raised) {
      const wider = [...new Set([...ways, way])].sort();
      if (!readings.has(wider.join())) readings.set(wider.join(), wider);
    }
  }
  return best!;
}

function hearAll(facts: Facts, hearing: Hearing): Finding {
  let stop = null;
  try {
    facts((fact, line) => (fact.type === 'lay' ? hearLay(hearing, fact, line) : hearRemark(hearing, fact, line)));
    if (!hearing.game) throw new Fault('stop', 1, 'the text has no round in it.');
    closeGame(hearing, hearing.game);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    stop = error;
  }

  const { progress } = hearing;
  const earliest = <Each extends { fault: Fault }>(...all: (Each | null)[]): Each | undefined =>
    all.flatMap((each) => each ?? []).sort((a, b) => a.fault.line - b.fault.line)[0];
  const remark = firstWrongRemark(hearing);
  const fatal = earliest(remark, stop && { fault: explained(stop, hearing), progress });
  const misfit = hearing.game?.pickups.misfit ?? null;
  const first = earliest(hearing.misfit, misfit !== stop && misfit ? { fault: misfit, progress } : null, fatal ?? null);
  // A remark that is wrong in one reading is so in all, as a rule, so the reading whose cards hold longest has it right.
  const reach = stop?.kind === 'reading' ? -1 : (stop?.line ?? Infinity);
  return {
    hearing,
    fatal: fatal?.fault ?? null,
    fault: first?.fault ?? null,
    progress: first?.progress ?? progress,
    reach,
  };
}
