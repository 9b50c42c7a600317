// Joins the flags with the parameter file. A flag that cannot be used is refused. A parameter file may serve other runs
// too, so a key of it that is not used only gets a note.
import { check, from } from '../failure';
import { tell } from '../output/tell';
import { nameOfFile } from './read-file';
import { flagOf, keyNamed, type OpenSettings, type Setting, type Settings } from './setting';
import { variedName } from './variation';

type Given = Record<string, unknown>;

interface Context {
  /** The command's. */
  readonly name: string;
  readonly settings: Settings;
  readonly related: Settings | undefined;
  readonly open: OpenSettings | undefined;
}

export async function combine(flagged: Readonly<Given>, context: Context): Promise<Given> {
  const { config, ...listed } = context.settings;
  const settings: Record<string, Setting<unknown>> = { ...listed };
  const values = { ...flagged };
  refuseConflicts(values, settings);

  if (config && typeof flagged.config === 'string') {
    const { readParameterFile } = await import('./parameter-file');
    const { name, related, open } = context;
    const known = { ...related, ...settings };
    const filed = await readParameterFile(flagged.config, known, open, flagged.encoding as string | undefined);
    for (const key of filed.keys()) if (open && !(key in known)) settings[key] = open.setting;
    const replaced = [...filed.keys()].flatMap((key) => settings[key]?.replaces ?? []);
    for (const [key, value] of filed) {
      const rival = keysInForce(flagged).find((flag) => conflicts(flag, key, settings));
      if (!(key in settings)) tell(`Note: ${name} does not use "${key}".`);
      else if (rival) tell(`Note: "${key}" is not used, since ${flagOf(rival)} is given.`);
      else if (!replaced.includes(key)) values[key] ??= value;
    }
    from(nameOfFile(flagged.config), () => refuseConflicts(values, settings));
  }

  const drop = (key: string, refusal: string, why: string): void => {
    if (key in flagged) check.fail(refusal);
    tell(`Note: "${key}" is not used${why}.`);
    delete values[key];
  };
  const varied = typeof values.vary === 'string' ? keyNamed(variedName(values.vary), settings) : undefined;
  for (const key of Object.keys(values)) {
    const { needs, addsToVariation } = settings[key] ?? {};
    if (needs && !values[needs]) {
      drop(key, `${flagOf(key)} needs ${flagOf(needs)}.`, ` without ${flagOf(needs)}`);
    } else if (varied && !addsToVariation && (key === varied || replaces(key, varied, settings))) {
      const name = flagOf(varied).slice(2);
      drop(key, `${flagOf(key)} and --vary ${name} cannot be used together: choose one.`, `, since ${name} is varied`);
    }
  }
  return values;
}

const eitherLists = (field: 'conflicts' | 'replaces') => (a: string, b: string, settings: Settings) =>
  Boolean(settings[a]?.[field]?.includes(b) || settings[b]?.[field]?.includes(a));

const replaces = eitherLists('replaces');

const conflicts = (a: string, b: string, settings: Settings): boolean =>
  eitherLists('conflicts')(a, b, settings) || replaces(a, b, settings);

/** A switch that is off conflicts with nothing. */
const keysInForce = (values: Given): string[] => Object.keys(values).filter((key) => values[key] !== false);

function refuseConflicts(values: Given, settings: Settings): void {
  const keys = keysInForce(values);
  for (const a of keys) {
    const b = keys.find((key) => conflicts(a, key, settings));
    if (b) check.fail(`${flagOf(a)} and ${flagOf(b)} cannot be used together: choose one.`);
  }
}
