import { EDITIONS, HIGHEST_RANK, NEWEST_EDITION } from '@campus/battle';
import { shown, suggestion } from '@campus/input';
import { check } from '../../failure';
import { count, LIST, squash, type Setting } from '../../input/setting';

export const NO_CHARM = 'none';
export const EACH_CHARM = 'all';

/** Of every edition. The run's own is asked once it is known. */
const CHARM_IDS = [...new Set(EDITIONS.flatMap(({ charms }) => charms.map(({ id }) => id)))];

function parseCharm(text: string, choices: readonly string[]): string {
  return (
    choices.find((id) => squash(id) === squash(text)) ??
    check.fail(`There is no charm ${shown(text)}. ${suggestion(text, choices)}`)
  );
}

export const edition: Setting<number> = {
  ...count(
    `which edition of its charms, foes and events to play (default: ${NEWEST_EDITION.number})`,
    1,
    EDITIONS.length,
  ),
  needs: 'expedition',
};

export const rank: Setting<number> = {
  ...count(`how hard it is, from 1 to ${HIGHEST_RANK} (default: 1)`, 1, HIGHEST_RANK),
  choices: Array.from({ length: HIGHEST_RANK }, (_, i) => String(i + 1)),
  needs: 'expedition',
};

export const charm: Setting<string[]> = {
  placeholder: LIST,
  help: `charms to hold from the start, such as ${CHARM_IDS.slice(0, 2).join()}`,
  needs: 'expedition',
  addsToVariation: true,
  parse(text, name) {
    // A charm's name has spaces, so they part only ids.
    const isOneName = CHARM_IDS.some((id) => squash(id) === squash(text));
    const words = text.split(isOneName || /[,;]/.test(text) ? /[,;]/ : /\s+/).map((word) => word.trim());
    const ids = words.filter(Boolean).map((word) => parseCharm(word, [...CHARM_IDS, NO_CHARM]));
    const repeated = ids.find((id, i) => ids.indexOf(id) < i);
    if (repeated) check.fail(`${name} has ${repeated} twice: a team holds a charm only once.`);
    return ids.filter((id) => id !== NO_CHARM);
  },
};

/** A value of `--vary charm`. */
export const addedCharm: Setting<string> = {
  help: '',
  choices: [EACH_CHARM],
  parse: (text) => parseCharm(text, [...CHARM_IDS, NO_CHARM, EACH_CHARM]),
};
