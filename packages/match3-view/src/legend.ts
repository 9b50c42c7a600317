import {
  STANDARD_SPECIALS,
  type Cell,
  type Goal,
  type LayerDefinition,
  type Level,
  type PieceDefinition,
  type SpecialTile,
} from '@campus/match3-engine';
import { wordsOf, type Translation, type Words } from './words';

/** What a level defines. A plain game has none of it. */
export type Definitions = Partial<Pick<Level, 'specials' | 'pieces' | 'layers' | 'buried' | 'curtains'>>;

/** Anything that has a picture and a name: a piece of the engine's, or a layer, an item or a booster in the same form. */
export interface Thing {
  /** Its name in the level's file, or `plain`. */
  readonly kind: string;
  /** A capital letter, or `?` for any colour. */
  readonly color?: string | null | undefined;
  /** The hits that a piece still takes, or the count of a layer. */
  readonly hits?: number | undefined;
  /** The moves that it may still stay. */
  readonly countdown?: number | undefined;
  /** Its rows and columns. */
  readonly size?: readonly number[] | undefined;
}

/** One of a level's own things. Its `hue` is for a picture of it, and far from those of the others. */
export type Own = { readonly hue: number } & (
  | { readonly is: 'piece'; readonly traits: PieceDefinition }
  | { readonly is: 'layer'; readonly traits: LayerDefinition }
  | { readonly is: 'special'; readonly traits: SpecialTile }
  | { readonly is: 'item'; readonly traits: { readonly name: string } }
);

/** The other names by which a goal may ask for one of the standard pieces. */
const ALIASES: Readonly<Record<string, string>> = { crates: 'crate', stones: 'stone', relics: 'relic', $: 'relic' };

/** A level may call a piece `constructor`, which every object seems to have. */
export const lookUp = <Value>(table: Readonly<Record<string, Value>>, name: string): Value | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** The golden angle keeps neighbouring numbers apart. */
export const hueOf = (number: number): number => (137.5 * number) % 360;

function ownIn({ pieces = [], layers = [], specials, buried = [] }: Definitions): Own[] {
  const effects = pieces.flatMap(({ onHit = [], onBreak = [] }) => [...onHit, ...onBreak]);
  const items = [...buried, ...effects.flatMap((effect) => ('item' in effect ? { name: effect.item } : []))];
  const ownSpecials = typeof specials === 'object' ? specials.filter((each) => typeof each === 'object') : [];
  const own = [
    ...pieces.map((traits) => ({ is: 'piece' as const, traits })),
    ...layers.map((traits) => ({ is: 'layer' as const, traits })),
    ...ownSpecials.map((traits) => ({ is: 'special' as const, traits })),
    ...items.map((traits) => ({ is: 'item' as const, traits })),
  ];
  const first = [...(own[0]?.traits.name ?? '')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return own.map((each, i) => ({ ...each, hue: hueOf(first + i) }));
}

/** What the things of a level are, and what they are called. */
export class Legend {
  /** The translation, filled up with English. */
  readonly words: Words;
  /** @internal */
  readonly own: readonly Own[];

  /** Without a level, it knows the standard things. */
  constructor(level: Definitions = {}, translation: Translation = {}) {
    this.words = wordsOf(translation);
    this.own = ownIn(level);
  }

  /** @internal */
  ownNamed(name: string): Own | undefined {
    return this.own.find(({ traits }) => traits.name === name);
  }

  /**
   * The thing that a goal would mean by a name, such as `R`, `crates` or `teacup`.
   * @internal
   */
  thing(name: string): Thing {
    if (/^[A-Z]$/.test(name)) return { kind: 'plain', color: name };
    const own = this.ownNamed(name);
    const special = own ? own.is === 'special' && own.traits : STANDARD_SPECIALS.find((each) => each.name === name);
    const hasColor = special
      ? special.takes !== 'color' && special.colored !== false
      : own?.is === 'piece' && own.traits.matches;
    return { kind: (!own && lookUp(ALIASES, name)) || name, color: hasColor ? '?' : null };
  }

  /** The word for a colour's letter, or for any name in a level. */
  name(name: string): string {
    const { names, letter } = this.words;
    return lookUp(names, name) ?? (/^[A-Z]$/.test(name) ? letter(name) : name.replaceAll('-', ' '));
  }

  /** Such as "green fuse with a countdown of 3". */
  pieceName({ kind, color, hits, countdown, size }: Thing): string {
    const { words } = this;
    let name = this.#colored(color, this.name(kind));
    if (size) name = words.large(name, size[0]!, size[1]!);
    if (hits) name = words.withHits(name, hits);
    return countdown === undefined ? name : words.withCountdown(name, countdown);
  }

  /** What a goal is about. A score has no thing. */
  goalThing(goal: Goal): Thing | null {
    return 'score' in goal
      ? null
      : this.thing('cover' in goal ? goal.cover : 'clear' in goal ? goal.clear : goal.collect);
  }

  /** Such as "red gems", "crates" or "points". */
  goalName(goal: Goal): string {
    const thing = this.goalThing(goal);
    if (!thing) return this.words.pointsGoal;
    const name = lookUp(this.words.plurals, thing.kind) ?? this.name(thing.kind);
    return 'cover' in goal ? this.words.coverGoal(name) : this.#colored(thing.color === '?' ? null : thing.color, name);
  }

  /** What a player is to do, in a sentence or two. */
  aim({ endless, seconds, goals }: Pick<Level, 'endless' | 'seconds' | 'goals'>): string {
    const { words } = this;
    if (seconds) return words.timedAim(words.seconds(seconds));
    return !endless ? words.aim : goals.length > 0 ? words.endlessAim : words.noAim;
  }

  /** Such as "row 1, column 3". */
  placeName({ row, col }: Cell): string {
    return this.words.place(row + 1, col + 1);
  }

  /** @internal */
  toGo(goal: Goal, left: number): string {
    return this.words.toGo(this.goalName(goal), left);
  }

  /**
   * What is left of the moves, or of the time.
   * @internal
   */
  spare(moves: number, seconds: number | undefined): string {
    return seconds === undefined ? this.words.moves(moves) : this.words.seconds(Math.ceil(seconds));
  }

  #colored(color: Thing['color'], name: string): string {
    return color ? this.words.colored(this.name(color), name).trim() : name;
  }
}
