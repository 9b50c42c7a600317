// What a shape cannot check of a charm's rules and of effects: that each can act where it stands, and on this board.
import { listed, shown, type Place } from '@campus/input';
import { piecesIn } from '../board/puzzle';
import { OBSTACLE_NAMES, OBSTACLES, PIECES } from '../board/pieces';
import {
  colorsOf,
  type Aim,
  type CharmRule,
  type Color,
  type Effect,
  type Encounter,
  type Moment,
} from '../definition/encounter';
import { EFFECTS, REACHES } from '../rules/effects';
import { FACTS } from '../rules/facts';

export function checkColor(encounter: Encounter, color: Color, place: Place): void {
  place.choice(place.name, color, colorsOf(encounter));
}

const momentsText = (moments: readonly string[]): string =>
  `Set "when" to ${listed(moments.map((each) => shown(each)))}.`;

export function checkRule(encounter: Encounter, rule: CharmRule, holder: string | undefined, place: Place): void {
  const { when, if: facts = [], effects = [] } = rule;
  facts.forEach((fact, i) => {
    const [at, possible = [when]] = [place.at('if').at(i), FACTS[fact].when];
    if (!possible.includes(when)) at.fail(`${at.name}: "${fact}" never holds at "${when}". ${momentsText(possible)}`);
    if ((fact === 'coins' || fact === 'crystals') && !encounter[fact]) {
      at.fail(`${at.name}: this stage has no ${fact}. Give them a colour, under "${fact}".`);
    }
  });
  if (holder === undefined && OBSTACLE_NAMES.some((name) => OBSTACLES[name].trap?.moment === when)) {
    const at = place.at('when');
    at.fail(`${at.name}: only an enemy's charm answers "${when}". Give it a "holder".`);
  }
  checkEffects(encounter, effects, { when: when as Moment, holder }, place);
}

/** Of an ability, or of a charm's rule. */
interface Use {
  /** A charm has none: each of its effects finds a target on the side that it is for. */
  readonly aim?: Aim;
  readonly when?: Moment;
  readonly holder?: string | undefined;
}

export function checkEffects(encounter: Encounter, effects: readonly Effect[], use: Use, place: Place): void {
  effects.forEach((effect, i) => {
    const at = place.at('effects').at(i);
    const problem = problemOfUse(effect, use) ?? problemOnBoard(encounter, effect);
    if (problem) at.fail(`${at.name}: ${problem}`);
    if (effect.color) checkColor(encounter, effect.color, at.at('color'));
  });
}

function problemOfUse(effect: Effect, { aim, when, holder }: Use): string | undefined {
  const { isFor, when: possible } = EFFECTS[effect.do];
  if (isFor === 'player' && (aim || holder)) return `only a charm of the player's can "${effect.do}".`;
  if (when && possible && !possible.includes(when)) {
    const isBlow = possible.includes('move') && isFor !== 'player' && (when === 'start' || when === 'turn');
    if (isBlow) return 'nothing can be hit before a move is made. Set "when" to "move".';
    return `"${effect.do}" cannot act at "${when}". ${momentsText(possible)}`;
  }
  if (isFor === 'board' || isFor === 'player' || (REACHES[effect.on ?? 'target'].side ?? aim ?? isFor) === isFor) {
    return;
  }
  const fix = isFor === 'foe' ? '"foes"' : '"self" or "allies"';
  return `${effect.do} cannot land on ${isFor === 'foe' ? 'an ally' : 'a foe'}. ${aim ? 'Change aim, or set' : 'Set'} "on" to ${fix}.`;
}

function problemOnBoard(encounter: Encounter, effect: Effect): string | undefined {
  if (effect.do === 'barrel' && !encounter.board.belts) return 'a barrel needs a belt. List one under board.belts.';
  if (effect.do === 'time-bomb' && effect.moves! > 99) return 'a time bomb can be set to at most 99 moves.';
  if (effect.do === 'ice' && !colorsOf(encounter).includes('red')) return 'only red melts ice, and no tile is red.';
  return undefined;
}

export function checkSpecials(encounter: Encounter, place: Place): void {
  const special = piecesIn(encounter).find((piece) => PIECES[piece].isSpecial);
  if (special && !encounter.board.specials) {
    place.fail(`${place.name} must be true, since an effect makes a ${special}.`);
  }
}
