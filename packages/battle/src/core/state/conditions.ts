import { grouped, plural } from '@campus/input';
import { NO_CONDITIONS, type Condition, type ConditionName, type Fighter, type LiveFighter } from './fighter';

interface Traits {
  /** On a unit's card, and as the name of its multiplier. */
  readonly label: string;
  /** What it does, for the help. */
  readonly text: string;
  /** What the status bar says of a unit that gets it. */
  readonly message: (amount: number) => string;
  /** Whose moves count it down. */
  readonly wearsOff: 'holder' | 'foe' | null;
  /** Whether its amount takes damage before health does. */
  readonly absorbs: boolean;
  /** Whether its holder can neither attack nor use an ability. */
  readonly stuns: boolean;
  /** Whether a blow that would fell its holder leaves 1 health. */
  readonly spares: boolean;
  /** Multiplies the damage that its holder takes. */
  readonly taken: number;
  /** Whether it repeats the blow of its source, at the end of each move of the holder's foes. */
  readonly repeats: boolean;
}

/** Every row has every key, so that V8 gives them one layout: each hit asks them. */
const USUAL = { wearsOff: null, absorbs: false, stuns: false, spares: false, taken: 1, repeats: false };

export const CONDITIONS: Readonly<Record<ConditionName, Traits>> = {
  shielded: {
    ...USUAL,
    label: 'Shield',
    text: 'It takes so much damage before the unit loses any health. Shields add up.',
    message: (amount) => `gains a shield of ${grouped(amount)}`,
    absorbs: true,
  },
  frozen: {
    ...USUAL,
    label: 'Frozen',
    text: "For so many of its side's moves, the unit can neither attack nor use its ability.",
    message: (moves) => `is frozen for ${plural(moves, 'move')}`,
    wearsOff: 'holder',
    stuns: true,
  },
  exposed: {
    ...USUAL,
    label: 'Exposed',
    text: "For so many of its foes' moves, the unit takes double damage.",
    message: (moves) => `takes double damage for ${plural(moves, 'move')}`,
    wearsOff: 'foe',
    taken: 2,
  },
  burning: {
    ...USUAL,
    label: 'Burning',
    text: "For so many of its foes' moves, the fire hits the unit as each one ends. ×2 is two burns, each with its own time.",
    message: (moves) => `burns for ${plural(moves, 'move')}`,
    wearsOff: 'foe',
    repeats: true,
  },
  steadfast: {
    ...USUAL,
    label: 'Steadfast',
    text: "For so many of its foes' moves, a blow that would fell the unit leaves it 1 health.",
    message: (moves) => `is safe from falling for ${plural(moves, 'move')}`,
    wearsOff: 'foe',
    spares: true,
  },
  enraged: {
    ...USUAL,
    label: 'Enraged',
    text: "A boss's second phase, which lasts to the end. Its charm says what changes.",
    message: () => 'is enraged',
  },
};

export function hasCondition({ conditions }: Fighter, kind: ConditionName): boolean {
  for (let i = 0; i < conditions.length; i++) if (conditions[i]!.kind === kind) return true;
  return false;
}

export const burnsOf = ({ conditions }: Fighter): Condition[] => conditions.filter(({ kind }) => kind === 'burning');

/** A fighter's conditions as its card shows them, each kind once: `Enraged`, `Shield 216`, `Burning 3 ×2`. */
export function conditionLabels({ conditions }: Fighter): { kind: ConditionName; label: string; figure: string }[] {
  return [...new Set(conditions.map(({ kind }) => kind))].map((kind) => {
    const { label, wearsOff, absorbs } = CONDITIONS[kind];
    const amounts = conditions.filter((each) => each.kind === kind).map(({ amount }) => amount);
    const figure =
      wearsOff || absorbs ? `${Math.max(...amounts)}${amounts.length > 1 ? ` ×${amounts.length}` : ''}` : '';
    return { kind, label: `${label} ${figure}`.trim(), figure };
  });
}

export const isSpared = ({ conditions }: Fighter): boolean => conditions.some(({ kind }) => CONDITIONS[kind].spares);

export function isStunned({ conditions }: Fighter): boolean {
  for (let i = 0; i < conditions.length; i++) if (CONDITIONS[conditions[i]!.kind].stuns) return true;
  return false;
}

/** The damage that a fighter can take before it loses health. */
export function shieldOf({ conditions }: Fighter): number {
  let shield = 0;
  for (let i = 0; i < conditions.length; i++) {
    if (CONDITIONS[conditions[i]!.kind].absorbs) shield += conditions[i]!.amount;
  }
  return shield;
}

/** Takes from each condition what `costOf` says, and drops those that are used up. */
export function reduceConditions(fighter: LiveFighter, costOf: (traits: Traits, amount: number) => number): void {
  const kept: Condition[] = [];
  for (const { kind, amount, source } of fighter.conditions) {
    const left = amount - costOf(CONDITIONS[kind], amount);
    if (left > 0) kept.push({ kind, amount: left, source });
  }
  fighter.conditions = kept.length > 0 ? kept : NO_CONDITIONS;
}
