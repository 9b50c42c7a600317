// What abilities and lasting effects do. All of it goes through a Combat.
import type { Combat } from '../combat';
import type { Cast, Change } from '../events';
import { isAlive, opponentOf, type Fighter, type Side, type Teams } from '../fighter';
import { abilityOf, BURN_MOVES, FULL_MANA } from './abilities';
import { REGROWTH_SHARE } from './stages';

export const isReady = (fighter: Fighter): boolean =>
  isAlive(fighter) && fighter.mana >= FULL_MANA && fighter.frozen === 0;

/** The side at which a unit's ability is aimed. */
export const aimOf = (side: Side, fighter: Fighter): Side =>
  abilityOf(fighter.unit).aim === 'ally' ? side : opponentOf(side);

/** The lanes at which the unit in a lane may aim. */
export function targetsOf(teams: Teams, side: Side, lane: number): number[] {
  const user = teams[side][lane]!;
  return teams[aimOf(side, user)].flatMap((target, i) => (isAlive(target) || abilityOf(user.unit).revives ? [i] : []));
}

/** The ally that is worst off, or the foe that is nearest to falling. */
export function bestTarget(combat: Combat, lane: number): number {
  const { teams, side } = combat;
  const user = teams[side][lane]!;
  const aim = aimOf(side, user);
  const toughness = (i: number): number => {
    const target = teams[aim][i]!;
    return (target.health + target.shield) / (aim === side ? target.unit.health : combat.damageOf([user], i, 1));
  };
  return targetsOf(teams, side, lane).reduce((best, i) => (toughness(i) < toughness(best) ? i : best));
}

function heal(combat: Combat, side: Side, lane: number, wanted: number): Change {
  const { unit, health } = combat.teams[side][lane]!;
  const amount = Math.min(Math.round(wanted), unit.health - health);
  combat.change(side, lane, { health: health + amount });
  return { side, lane, name: unit.name, kind: health > 0 ? 'healed' : 'revived', amount };
}

export function cast(combat: Combat, lane: number, targetLane: number): Cast {
  const { side } = combat;
  const user = combat.teams[side][lane]!;
  const ability = abilityOf(user.unit);
  const aim = aimOf(side, user);
  const target = combat.teams[aim][targetLane]!;
  const changes: Change[] = [];
  const afflict = (kind: Change['kind'], amount: number, values: Partial<Fighter>): void => {
    if (!isAlive(combat.teams[aim][targetLane]!)) return;
    combat.change(aim, targetLane, values);
    changes.push({ side: aim, lane: targetLane, name: target.unit.name, kind, amount });
  };
  combat.change(side, lane, { mana: 0, warning: null });

  const hits = ability.tiles ? [combat.hit([user], targetLane, ability.tiles)] : [];
  for (const beside of ability.splashTiles ? [targetLane - 1, targetLane + 1] : []) {
    if (combat.teams[aim][beside]?.health) hits.push(combat.hit([user], beside, ability.splashTiles!));
  }
  if (ability.heal) changes.push(heal(combat, aim, targetLane, ability.heal * target.unit.health));
  if (ability.shield) {
    const amount = Math.round(ability.shield * target.unit.health);
    afflict('shielded', amount, { shield: target.shield + amount });
  }
  if (ability.freezeMoves) afflict('frozen', ability.freezeMoves, { frozen: ability.freezeMoves, warning: null });
  if (ability.exposeMoves) afflict('exposed', ability.exposeMoves, { exposed: ability.exposeMoves });
  if (ability.burnTiles) {
    const burn = Math.round(combat.damageOf([user], targetLane, ability.burnTiles));
    afflict('burning', BURN_MOVES, { burning: BURN_MOVES, burn });
  }
  if (ability.drains) {
    afflict('drained', target.mana, { mana: 0, warning: null });
    changes.push(heal(combat, side, lane, Math.min(hits[0]!.damage, target.health)));
  }
  return {
    type: 'cast',
    side,
    user: { lane, name: user.unit.name },
    cause: ability.name,
    color: user.unit.color,
    hits,
    changes,
    teams: combat.teams,
  };
}

/** The computer's move opens with the abilities of which it warned. A fallen target spares nobody: it aims anew. */
export function castWarned(combat: Combat): Cast[] {
  return combat.teams[combat.side].flatMap(({ warning }, lane) => {
    if (warning === null || combat.isDecided) return [];
    return [
      cast(
        combat,
        lane,
        targetsOf(combat.teams, combat.side, lane).includes(warning) ? warning : bestTarget(combat, lane),
      ),
    ];
  });
}

/** The end of a move: burns hurt, the unhurt regrow, effects wear off, and charged enemies give warning. */
export function endMove(combat: Combat, before: Teams): Cast[] {
  const { side, rules } = combat;
  const other = opponentOf(side);
  const events: Cast[] = [];
  const tell = (cause: string, parts: Partial<Cast>): void =>
    void events.push({
      type: 'cast',
      side,
      user: null,
      cause,
      color: 'red',
      hits: [],
      changes: [],
      teams: combat.teams,
      ...parts,
    });

  combat.teams[other].forEach((foe, lane) => {
    if (!isAlive(foe) || combat.isDecided) return;
    if (foe.burning > 0 || foe.exposed > 0) {
      combat.change(other, lane, { burning: Math.max(0, foe.burning - 1), exposed: Math.max(0, foe.exposed - 1) });
    }
    const isUnhurt = foe.health === before[other][lane]!.health && foe.health < foe.unit.health;
    if (foe.burning > 0) tell('The fire', { hits: [combat.wound(lane, foe.burn, 1)] });
    else if (rules.realmRule === 'regrowth' && side === 'player' && isUnhurt) {
      tell('Regrowth', { changes: [heal(combat, other, lane, REGROWTH_SHARE * foe.unit.health)] });
    }
  });
  combat.teams[side].forEach((fighter, lane) => {
    if (fighter.frozen > 0) combat.change(side, lane, { frozen: fighter.frozen - 1 });
    if (side === 'player' || combat.isDecided || !isReady(combat.teams[side][lane]!)) return;
    const [aim, target] = [aimOf(side, fighter), bestTarget(combat, lane)];
    combat.change(side, lane, { warning: target });
    const changes = [
      { side: aim, lane: target, name: combat.teams[aim][target]!.unit.name, kind: 'threatened', amount: 0 } as const,
    ];
    tell(abilityOf(fighter.unit).name, { user: { lane, name: fighter.unit.name }, changes });
  });
  return events;
}
