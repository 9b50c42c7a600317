// An encounter's numbers as one flat object, which flags change and reports print.
import { LANES, laneWidthOf, LIMITS, type BoardRules, type CombatRules, type Encounter } from '../definition/encounter';
import { rootPlace } from '../definition/errors';
import { RULE_FIELDS } from './encounter-shape';
import { readEncounter } from './read-encounter';

export interface Rules extends CombatRules, Pick<BoardRules, 'refill' | 'specials'>, Pick<Encounter, 'realmRule'> {
  readonly rows: number;
  /** The columns of each of the three lanes. */
  readonly laneWidth: number;
  /** As the board's engine takes it; null if there is no hole or stone. */
  readonly layout: string | null;
}

export type RuleChanges = Partial<Omit<Rules, 'layout' | 'realmRule'>>;

/** What some rules had and have now, for each setting that differs. A tweak is a setting of its own. */
export type Replacements = Readonly<Record<string, { readonly from: unknown; readonly to: unknown }>>;

export function rulesOf(encounter: Encounter): Rules {
  const { board, realmRule, rules } = encounter;
  const layout = board.layout.join('\n');
  return {
    rows: board.layout.length,
    laneWidth: laneWidthOf(encounter),
    refill: board.refill,
    specials: board.specials,
    layout: /[#%]/.test(layout) ? layout : null,
    realmRule,
    ...rules,
  };
}

/** Each change takes the place of the encounter's own value. */
export function withRules(encounter: Encounter, changes: RuleChanges): Encounter {
  const place = rootPlace('the encounter', 'invalid-encounter');
  const own = rulesOf(encounter);
  const next = { ...own, ...changes, tweaks: { ...own.tweaks, ...changes.tweaks } };
  const rows = place.integer('rows', next.rows, ...LIMITS.rows);
  const laneWidth = place.integer('laneWidth', next.laneWidth, ...LIMITS.laneWidth);
  const isResized = rows !== own.rows || laneWidth !== own.laneWidth;
  if (own.layout && isResized) place.fail('This stage has holes or stones, so its board cannot be resized.');
  if ((encounter.board.belts ?? encounter.board.curtains) && isResized) {
    place.fail('This stage has belts or curtains, so its board cannot be resized.');
  }
  const layout = isResized ? Array<string>(rows).fill('.'.repeat(LANES * laneWidth)) : encounter.board.layout;
  const rules = Object.fromEntries(Object.keys(RULE_FIELDS).map((key) => [key, next[key as keyof CombatRules]]));
  return readEncounter(
    { ...encounter, board: { ...encounter.board, layout, refill: next.refill, specials: next.specials }, rules },
    place,
  );
}

export function replacementsOf(before: Encounter, after: Encounter): Replacements {
  const settingsOf = ({ tweaks, ...plain }: Rules): Record<string, unknown> => ({ ...plain, ...tweaks });
  const own = settingsOf(rulesOf(before));
  return Object.fromEntries(
    Object.entries(settingsOf(rulesOf(after)))
      .map(([key, to]) => [key, { from: key in own ? own[key] : 1, to }] as const)
      .filter(([, { from, to }]) => from !== to),
  );
}
