// Version 1 of a saved battle named its stage, had flat rules and a field for each condition, and kept no actions.
import type { Place } from '@campus/input';
import { CLASSIC } from '../classic/classic';
import { startingHere } from '../core/battle';
import { LANES, UNSTATED_BURNS } from '../core/definition/encounter';
import { rootPlace } from '../core/definition/errors';
import { readState } from '../core/reading/read-battle';
import { withRules } from '../core/reading/rule-changes';
import type { Battle } from '../core/state/battle';
import { opponentOf, type Side } from '../core/state/fighter';
import { STAGE_IDS, stageOf } from './stages';

const CONDITION_FIELDS = { shielded: 'shield', frozen: 'frozen', exposed: 'exposed', burning: 'burning' };

/** A burn was stored as its damage alone. Only these units lay one, and all for so many tiles. */
const BURNERS = ['Lantern Fox', 'Ash Bat'];
const BURN_TILES = 7;

/** The battle goes on from its saved position, under the rules that it began with, and its replay begins there. */
export function migrateFirstSave(value: unknown): { stage: string | null; battle: Battle } {
  const place = rootPlace('the battle', 'invalid-battle');
  const stored = place.record('The battle', value);
  const stage = stored.stage === null ? null : place.choice('The stage', stored.stage, STAGE_IDS);
  const encounter = withRules(
    { ...(stageOf(stage)?.encounter ?? CLASSIC), ...UNSTATED_BURNS },
    place.record('rules', stored.rules),
  );
  const teams = {
    player: migrateTeam(stored.teams, 'player', place),
    computer: migrateTeam(stored.teams, 'computer', place),
  };
  const state = readState(encounter, { ...stored, teams }, place);
  const team = state.teams.player.map(({ unit }) => unit.name);
  return { stage, battle: startingHere({ encounter, seed: place.seed(stored.seed), team, ...state }) };
}

function migrateTeam(teams: unknown, side: Side, place: Place): unknown[] {
  const fightersOf = (of: Side) =>
    place.list(`teams.${of}`, place.record('teams', teams)[of], LANES).map((each) => place.record('A fighter', each));
  const lane = fightersOf(opponentOf(side)).findIndex(({ unit }) =>
    BURNERS.includes(place.record('A unit', unit).name as string),
  );
  return fightersOf(side).map((fighter) => ({
    ...fighter,
    conditions: Object.entries(CONDITION_FIELDS)
      .filter(([, field]) => fighter[field] !== 0)
      .map(([kind, field]) => ({
        kind,
        amount: fighter[field],
        source: kind === 'burning' ? { lane, tiles: BURN_TILES } : null,
      })),
    isHurt: false,
  }));
}
