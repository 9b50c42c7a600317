// Only the paths that were opened are walked, and each only from its first gap.
import { EMPTY, isLoose, isUnusual, lowestBit } from '../field/codes';
import { CLOSED } from '../field/paths';
import { makesMatch } from '../field/runs';
import type { Play } from './play';

// Under the calm refill a tile gets this many draws to avoid a match, and keeps the last.
const CALM_DRAWS = 3;

/** Lets loose pieces fall and new ones enter, until all are at rest. */
export function settlePaths(play: Play): void {
  const { field, rules, hooks } = play;
  if (field.mayHaveGaps) rules.paths.openAll();
  field.mayHaveEmpties ||= rules.refill === 'none';
  field.mayHaveGaps = false;
  do {
    fall(play);
    if (!rules.isRefillEven) refill(play);
    rules.paths.opened = 0;
  } while (hooks?.afterFall());
}

/** An even refill follows at once, in the same pass. Otherwise a path's gap is left where a new piece would come to rest. */
function fall(play: Play): void {
  const { field, rules } = play;
  const { bounds, gaps, count, opened, isShut } = rules.paths;
  for (let first = 0; first < count; first += 32) {
    for (let rest = opened; rest !== 0; rest &= rest - 1) {
      const path = first + lowestBit(rest);
      if (path >= count || gaps[path] === CLOSED) continue;
      const end = bounds[path + 1]!;
      const gap = closeUp(play, gaps[path]!, end);
      gaps[path] = CLOSED;
      if (isShut[path]) field.mayHaveEmpties = true;
      else if (rules.isRefillEven) fillEvenly(play, gap, end);
      else gaps[path] = gap;
    }
  }
}

/** Takes indexes of the paths' `order`, and returns that of the first cell that a new piece would reach. */
function closeUp({ field, rules, recorder, visits }: Play, gap: number, end: number): number {
  const { codes } = field;
  const { order } = rules.paths;
  let to = gap;
  for (let from = gap; from < end; from++) {
    // Plain tiles have a loop of their own, which is small enough for V8 to check its lists only once.
    for (; from < end && !isUnusual(codes[order[from]!]!); from++) {
      const place = order[from]!;
      if (codes[place] === EMPTY) continue;
      const target = order[to++]!;
      if (target === place) continue;
      field.movePlain(place, target);
      recorder?.fell(place, target);
      visits?.fell(place, target);
    }
    if (from === end) break;
    const place = order[from]!;
    if (from !== to && isLoose(codes[place]!)) {
      const target = order[to++]!;
      field.move(place, target);
      recorder?.fell(place, target);
      visits?.fell(place, target);
    } else {
      if (from !== to) field.mayHaveEmpties = true;
      to = from + 1;
    }
  }
  return to;
}

function fillEvenly(play: Play, gap: number, end: number): void {
  const { field, rules, random } = play;
  const { paths, colorCount } = rules;
  for (let i = gap; i < end; i++) {
    const place = paths.order[i]!;
    field.fillPlain(place, random.below(colorCount));
    recordSpawn(play, place);
  }
}

/** It waits for all paths to fall: a calm tile must see its neighbours where they come to rest. */
function refill(play: Play): void {
  const { field, rules } = play;
  const { order, bounds, gaps, count } = rules.paths;
  const draws = rules.refill === 'calm' ? CALM_DRAWS : 1;
  play.hooks?.beforeRefill();
  for (let first = 0; first < count; first += 32) {
    for (let rest = rules.paths.opened; rest !== 0; rest &= rest - 1) {
      const path = first + lowestBit(rest);
      if (path >= count) break;
      for (let i = gaps[path]!; rules.refill !== 'none' && i < bounds[path + 1]!; i++) {
        const place = order[i]!;
        let color: number;
        let drawn = 0;
        do color = play.drawColor();
        while (++drawn < draws && makesMatch(field, place, color));
        if (rules.hasDrops) field.fill(place, play.hooks!.drop(path, color));
        else field.fillPlain(place, color);
        recordSpawn(play, place);
      }
      gaps[path] = CLOSED;
    }
  }
}

/** Lets a given piece in at a path's empty head, between the fall and the refill. */
export function enter(play: Play, head: number, code: number): void {
  const { order, bounds, gaps, pathOf, indexOf } = play.rules.paths;
  const path = pathOf[head]!;
  let i = indexOf[head]!;
  while (i > bounds[path]! && play.field.codes[order[i - 1]!] === EMPTY) i--;
  play.field.fill(order[i]!, code);
  recordSpawn(play, order[i]!);
  gaps[path] = i + 1;
  play.rules.paths.opened |= 1 << path;
}

function recordSpawn({ recorder, visits }: Play, place: number): void {
  recorder?.spawned(place);
  visits?.spawned(place);
}
