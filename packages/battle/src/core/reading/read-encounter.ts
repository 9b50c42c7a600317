import { plural, shown, type Place } from '@campus/input';
import { record } from '@campus/input/shape';
import { Match3Error } from '@campus/match3-engine';
import { firstPuzzle } from '../board/puzzle';
import { isEndless, LANES, LIMITS, UNSTATED_BURNS, type Encounter, type UnitDesign } from '../definition/encounter';
import { compile } from '../rules/compile';
import { checkColor, checkEffects, checkRule, checkSpecials } from './check-effects';
import { ENCOUNTER_FIELDS, OPTIONAL_FIELDS } from './encounter-shape';

/** Units and abilities that an encounter may name without defining them. */
export type Library = Pick<Encounter, 'characters' | 'enemies' | 'abilities'>;

const ENCOUNTER = record(ENCOUNTER_FIELDS, { ...OPTIONAL_FIELDS, ...UNSTATED_BURNS });
const NO_LIBRARY: Library = { characters: [], enemies: [], abilities: [] };

const namesOf = (list: readonly { readonly name: string }[]): string[] => list.map(({ name }) => name);

export const readEncounter = (value: unknown, place: Place): Encounter =>
  completeEncounter(ENCOUNTER.read(value, place), place, NO_LIBRARY);

/** Checks what a shape cannot, and copies in what is named from the library, so that the result stands alone. */
export function completeEncounter(draft: Encounter, place: Place, library: Library): Encounter {
  const characters = new Definitions(draft.characters, library.characters, place.at('characters'));
  const enemies = new Definitions(draft.enemies, library.enemies, place.at('enemies'));
  const abilities = new Definitions(draft.abilities, library.abilities, place.at('abilities'));

  if (draft.waves.length + draft.endless.length === 0) place.at('waves').fail('waves must list at least one wave.');
  draft.waves.forEach((wave, i) => wave.forEach((name, lane) => enemies.use(name, place.at('waves').at(i).at(lane))));
  if (isEndless(draft)) checkPool(draft, 'endless', enemies, place.at('endless'));
  checkPool(draft, 'roster', characters, place.at('roster'));

  const elements = checkElements(draft, place.at('elements'));
  for (const key of ['coins', 'crystals'] as const) {
    const taken = [...draft.elements.map(({ color }) => color), ...(key === 'crystals' ? [draft.coins] : [])];
    const color = draft[key];
    if (color && taken.includes(color)) {
      place.at(key).fail(`${key} cannot be ${shown(color)}: other tiles have that colour.`);
    }
  }
  for (const [{ name, element, ability }, at] of [...characters.placed(), ...enemies.placed()]) {
    at.at('element').choice(`${at.name}.element (of ${name})`, element, elements);
    if (ability !== undefined) abilities.use(ability, at.at('ability'));
  }
  for (const [{ aim, effects }, at] of abilities.placed()) checkEffects(draft, effects, { aim }, at);

  const encounter = { ...draft, enemies: enemies.all(), characters: characters.all(), abilities: abilities.all() };
  checkKeys(encounter.rules.tweaks, tweaksOf(encounter), place.at('rules').at('tweaks'));
  checkKeys(encounter.wounds ?? {}, namesOf(encounter.characters), place.at('wounds'));
  checkCharms(encounter, place.at('charms'));
  checkSpecials(encounter, place.at('board').at('specials'));
  checkBoard(encounter, place.at('board'));
  return encounter;
}

/** `atlantisStrength`, `iceHealth`, ... */
export function tweaksOf({ characters, enemies, elements }: Encounter): string[] {
  const styles = [...characters, ...enemies].flatMap(({ style }) => style ?? []);
  return [...new Set([...styles, ...namesOf(elements)])].flatMap((group) =>
    ['Strength', 'Agility', 'Health'].map((stat) => group + stat),
  );
}

/** A list of named things, which grows by those of a library as they are used. */
class Definitions<Named extends { readonly name: string }> {
  readonly #list: Named[];
  readonly #library: readonly Named[];
  readonly #place: Place;

  constructor(own: readonly Named[], library: readonly Named[], place: Place) {
    refuseRepeatsOf('name', own, place);
    this.#list = [...own];
    this.#library = library;
    this.#place = place;
  }

  use(name: string, place: Place): Named {
    const known = [...this.#list, ...this.#library];
    const found = known.find((each) => each.name === name);
    if (!found) place.choice(place.name, name, [...new Set(namesOf(known))]);
    if (!this.#list.includes(found!) && this.#list.push(found!) > LIMITS.definitions) {
      place.fail(
        `With ${shown(name)} there are more than ${LIMITS.definitions} ${this.#place.name}, which is the limit.`,
      );
    }
    return found!;
  }

  placed(): (readonly [Named, Place])[] {
    return this.#list.map((named, i) => [named, this.#place.at(i)]);
  }

  all(): readonly Named[] {
    return this.#list;
  }
}

function refuseRepeats(values: readonly string[], placeOf: (index: number) => Place): void {
  values.forEach((value, i) => {
    const first = values.indexOf(value);
    if (first < i) {
      placeOf(i).fail(`${placeOf(i).name} is ${shown(value)}, and so is ${placeOf(first).name}: change one.`);
    }
  });
}

function refuseRepeatsOf<Key extends string>(key: Key, list: readonly Record<Key, string>[], place: Place): void {
  const values = list.map((each) => each[key]);
  refuseRepeats(values, (i) => place.at(i).at(key));
}

function checkKeys(given: object, keys: readonly string[], place: Place): void {
  for (const key of Object.keys(given)) place.at(key).choice(`A key of ${place.name}`, key, keys);
}

function checkPool(draft: Encounter, key: 'roster' | 'endless', units: Definitions<UnitDesign>, place: Place): void {
  refuseRepeats(draft[key], (i) => place.at(i));
  const pool = draft[key].map((name, i) => units.use(name, place.at(i)));
  if (pool.length < LANES) place.fail(`${place.name} must name at least ${LANES} units, to draw from.`);
  if (draft.draw === 'one-of-each' && new Set(pool.map(({ element }) => element)).size < LANES) {
    place.fail(`${place.name} must have units of ${LANES} elements, since draw is "one-of-each".`);
  }
}

/** Returns their names. */
function checkElements({ elements }: Encounter, place: Place): string[] {
  const names = namesOf(elements);
  refuseRepeatsOf('name', elements, place);
  refuseRepeatsOf('color', elements, place);
  elements.forEach(({ deals }, i) => checkKeys(deals, names, place.at(i).at('deals')));
  return names;
}

function checkCharms(encounter: Encounter, place: Place): void {
  const { charms = [] } = encounter;
  refuseRepeatsOf('name', charms, place);
  charms.forEach(({ holder, lure, rules }, i) => {
    if (holder !== undefined) checkHolder(encounter, holder, place.at(i).at('holder'));
    if (lure) checkColor(encounter, lure.color, place.at(i).at('lure').at('color'));
    rules.forEach((rule, j) => checkRule(encounter, rule, holder, place.at(i).at('rules').at(j)));
  });
}

function checkHolder({ waves, endless, characters }: Encounter, holder: string, place: Place): void {
  const fought = [...new Set([...waves.flat(), ...endless])];
  if (!fought.includes(holder) && namesOf(characters).includes(holder)) {
    place.fail(`${place.name} cannot be a character. Leave it out, and the player's team holds the charm.`);
  }
  place.choice(`${place.name} (an enemy of some wave)`, holder, fought);
}

function checkBoard(encounter: Encounter, board: Place): void {
  const { layout, curtains = [] } = encounter.board;
  const place = board.at('layout');
  const cols = layout[0]!.length;
  layout.forEach(({ length }, row) => {
    if (length !== cols) {
      place.at(row).fail(`${place.at(row).name} has ${plural(length, 'cell')}, but the first row has ${cols}.`);
    }
  });
  if (cols % LANES !== 0 || cols > LANES * LIMITS.laneWidth[1]) {
    place.fail(
      `${place.name} must have 3, 6, 9 and so on to ${LANES * LIMITS.laneWidth[1]} columns, for its lanes, not ${cols}.`,
    );
  }
  curtains.forEach(({ opens }, i) =>
    checkColor(encounter, opens.collect, board.at('curtains').at(i).at('opens').at('collect')),
  );
  try {
    firstPuzzle(compile(encounter), 'any');
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    // A level has its belts and curtains under the same keys.
    if (error.path?.[0] === 'belts' || error.path?.[0] === 'curtains') {
      error.path.reduce<Place>((at, key) => at.at(key), board).fail(`${board.name}.${error.message}`);
    }
    place.fail(`${place.name}: ${error.message.replace(/^tiles: the level/, 'The board')}`);
  }
}
