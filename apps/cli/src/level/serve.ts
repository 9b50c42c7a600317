// Plays attempts for a program in any language: a line of JSON in, and a line of JSON out.
import { shown } from '@campus/input';
import {
  act,
  chooseAction,
  legalActions,
  Match3Error,
  parseLevel,
  replayLevel,
  startLevel,
  type Action,
  type Attempt,
  type Level,
  type ReplayOptions,
  type StartOptions,
} from '@campus/match3-engine';
import { check, isBadInput } from '../failure';
import { MEGABYTE } from '../input/read-file';
import { print } from '../output/print';
import { findLevels, requireLevels, type LevelFile, type Mistake } from './files/level-files';
import { matchFiles } from './files/match-files';

/** Room for the longest replay. */
const LONGEST_LINE = 4 * MEGABYTE;

type Request = Readonly<Record<string, unknown>>;

/** The level is long and never changes, and the generator would tell the tiles to come. */
const shownOf = (attempt: Attempt): object => ({ ...attempt, level: undefined, random: undefined });

class Server {
  /** A bad one keeps its place, so that no other changes its number. */
  readonly #files: readonly (LevelFile | Mistake)[];
  #attempt: Attempt | null = null;
  #actions: Action[] = [];

  /** The keys that each request takes, and its answer. */
  readonly #requests: Readonly<Record<string, readonly [string[], (request: Request) => object]>> = {
    levels: [
      [],
      () => ({
        levels: this.#files.map((each) =>
          'error' in each
            ? { file: each.file, problem: each.error.message }
            : { file: each.file, name: each.name, wantedWinRate: each.wantedWinRate, level: each.level },
        ),
      }),
    ],
    start: [
      ['level', 'seed', 'index'],
      ({ level, ...options }) => this.#enter(startLevel(this.#levelOf(level), options as unknown as StartOptions)),
    ],
    actions: [[], () => ({ actions: legalActions(this.#current()) })],
    act: [['action', 'events'], (request) => this.#act(request)],
    hint: [['bot', 'skill', 'boosters'], (player) => ({ action: chooseAction(this.#current(), player) })],
    replay: [
      ['level', 'seed', 'index', 'actions', 'maxActions'],
      ({ level, ...options }) => ({
        attempt: shownOf(replayLevel(this.#levelOf(level), options as unknown as ReplayOptions)),
      }),
    ],
  };

  constructor(files: readonly (LevelFile | Mistake)[]) {
    this.#files = files;
  }

  /** A refused request changes nothing. */
  answer(line: string | null): string {
    let id: unknown;
    try {
      if (line === null) check.fail(`A line may be ${LONGEST_LINE / MEGABYTE} MB long.`);
      const { do: name, id: given, ...request } = check.record('A request', check.json('The line', line));
      id =
        typeof given === 'string' || Number.isSafeInteger(given) || given === undefined
          ? given
          : check.fail('id must be text, or a whole number of up to 15 digits.');
      const [keys, answer] = this.#requests[check.choice('"do"', name, Object.keys(this.#requests))]!;
      return JSON.stringify({
        id,
        ...answer(check.record(`a request to ${shown(name)}`, request, [...keys, 'do', 'id'])),
      });
    } catch (error) {
      if (!isBadInput(error)) throw error;
      const { code = 'invalid-request', path } = error instanceof Match3Error ? error : {};
      return JSON.stringify({ id, error: { code, message: error.message, ...(path?.length && { path }) } });
    }
  }

  #levelOf(given: unknown = 0): Level {
    if (typeof given === 'object') return parseLevel(given);
    if (this.#files.length === 0) {
      check.fail('The command was given no level, so the request must hold one, as "level".');
    }
    const files = this.#files.map(({ file }) => file);
    const index =
      typeof given === 'string'
        ? files.indexOf(matchFiles([given], files).get(given)!)
        : check.integer('level', given, 0, files.length - 1);
    const found = this.#files[index] ?? check.fail(`There is no level ${shown(given)}.`);
    if ('error' in found) throw found.error;
    return found.level;
  }

  #current(): Attempt {
    return this.#attempt ?? check.fail('No attempt has been started. Send {"do": "start", "seed": 1} first.');
  }

  #enter(attempt: Attempt): object {
    this.#attempt = attempt;
    this.#actions = legalActions(attempt);
    return { attempt: shownOf(attempt), actions: this.#actions };
  }

  #act({ action, events: wantsEvents = false }: Request): object {
    const before = this.#current();
    const isTold = check.boolean('events', wantsEvents);
    const isNumbered = typeof action === 'number' && before.status === 'playing';
    const chosen = isNumbered ? this.#actions[check.integer('action', action, 0, this.#actions.length - 1)] : action;
    const { attempt, events } = act(before, chosen as Action);
    return { ...this.#enter(attempt), ...(isTold && { events }) };
  }
}

/** The whole lines that each chunk of the input ends. One that is too long is null, and is not kept. */
async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<(string | null)[]> {
  let rest: string | null = '';
  const longer = (part: string): string | null =>
    rest === null || rest.length + part.length > LONGEST_LINE ? null : rest + part;
  for await (const chunk of input) {
    const [first, ...others] = chunk.split('\n');
    const lines: (string | null)[] = [longer(first!), ...others];
    rest = lines.pop() as string | null;
    yield lines;
  }
  yield [rest];
}

export async function serve(values: { readonly encoding?: string }, operands: readonly string[]): Promise<void> {
  if (operands.includes('-')) check.fail('The levels cannot come from stdin, since the requests do.');
  const found = await findLevels(operands, values);
  if (operands.length > 0) requireLevels(found);
  const server = new Server(found.all);
  for await (const lines of linesOf(process.stdin.setEncoding('utf8'))) {
    for (const line of lines) if (line?.trim() !== '') await print(`${server.answer(line)}\n`);
  }
}
