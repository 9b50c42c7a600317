// A view that knows no rule: it rebuilds an attempt from events alone, and checks each against what it shows.
import { expect } from 'vitest';
import { pathsOf } from '../src/index';
import { naiveMatches } from './naive';

const key = ({ row, col }) => `${row},${col}`;
const must = (holds, what) => holds || expect.fail(what);

/** Where a piece is at each tick of a leg. */
const cellsAlong = (from, { row, col, by, start, end }) =>
  Array.from({ length: end - start }, (_, i) => {
    const share = (i + 1) / (end - start);
    return {
      row: Math.round(from.row + share * (row - from.row)),
      col: Math.round(from.col + share * (col - from.col)),
      by,
      tick: start + i + 1,
    };
  });

export const shownOf = ({ board, jelly, locks, score, stars, status, movesLeft, boosters, goals, collected }) =>
  structuredClone({ board, jelly, locks, score, stars, status, movesLeft, boosters, goals, collected });

export function replayLevel(attempt, events) {
  const view = shownOf(attempt);
  const { grid } = view.board;
  const paths = pathsOf(attempt.level);
  const nextOf = new Map(paths.flatMap(({ cells }) => cells.slice(1).map((cell, i) => [key(cells[i]), key(cell)])));
  const portals = new Set(attempt.level.portals.map(({ from }) => key(from)));
  const { nextId } = attempt;

  function lift(cell, tile) {
    must(grid[cell.row][cell.col]?.id === tile.id, 'the piece is not where the event says');
    grid[cell.row][cell.col] = null;
  }
  function drop(cell, tile) {
    must(grid[cell.row][cell.col] === null, 'the cell is not empty');
    grid[cell.row][cell.col] = tile;
  }
  function add(cell, tile) {
    must(tile.id >= nextId, 'a new piece has an old id');
    drop(cell, tile);
  }
  function peel(layer, { cell, left }) {
    must(--view[layer][cell.row][cell.col] === left && left >= 0, 'a cell loses one layer at a time');
  }

  /** Moves all pieces at once, a tick at a time, so that two in one cell would collide. */
  function travel(fallen, spawned) {
    const legs = [...fallen, ...spawned].flatMap(({ tile, from, to, way: parts }) => {
      const way = parts.flatMap((leg, i) => cellsAlong(parts[i - 1] ?? from, leg));
      must(key(way.at(-1)) === key(to), 'a way ends at its to');
      return way.map((cell, i) => ({
        tile,
        cell,
        before: way[i - 1] ?? (fallen.some((each) => each.tile === tile) ? from : null),
        been: [from, ...way.slice(0, i)],
      }));
    });
    for (const { cell, before, been } of legs) {
      if (!before) {
        must(
          paths.some(({ cells }) => key(cells[0]) === key(cell)),
          'a piece enters at a head',
        );
      } else if (cell.by === 'slide') {
        must(Math.abs(cell.row - before.row) === 1 && Math.abs(cell.col - before.col) === 1, 'a slide is diagonal');
        must(!been.slice(1).some((each) => key(each) === key(cell)), 'a piece slid back to where it had been');
      } else {
        must(nextOf.get(key(before)) === key(cell), 'a piece follows its path');
        must(portals.has(key(before)) === (cell.by === 'portal'), 'a portal is told as one');
      }
      must(cell.tick > (before?.tick ?? 0), 'ticks rise');
    }
    for (const tick of [...new Set(legs.map(({ cell }) => cell.tick))].sort((a, b) => a - b)) {
      const now = legs.filter(({ cell }) => cell.tick === tick);
      for (const { before, tile } of now) if (before) lift(before, tile);
      for (const { before, cell, tile } of now) (before ? drop : add)(cell, tile);
    }
  }

  const HANDLERS = {
    spend: ({ cost, left }) => (cost === 'move' ? (view.movesLeft = left) : (view.boosters[cost] = left)),
    swap: ({ from, to }) =>
      ([grid[from.row][from.col], grid[to.row][to.col]] = [grid[to.row][to.col], grid[from.row][from.col]]),
    tap() {},
    hammer() {},
    blast() {},
    match: ({ matches }) => expect(matches).toEqual(naiveMatches(view.board)),
    unlock: ({ cells }) => cells.forEach((each) => peel('locks', each)),
    jelly: ({ cells }) => cells.forEach((each) => peel('jelly', each)),
    damage: ({ tiles }) => tiles.forEach(({ cell, tile }) => (lift(cell, tile), drop(cell, tile))),
    break: ({ tiles }) => tiles.forEach(({ cell, tile }) => lift(cell, tile)),
    clear: ({ tiles }) =>
      tiles.forEach(({ cell, tile }) => (lift(cell, tile), tile.color && view.collected[tile.color]++)),
    create: ({ tiles }) => tiles.forEach(({ cell, tile }) => add(cell, tile)),
    score: ({ points, score }) => must((view.score += points) === score, 'the points add up'),
    goal: ({ index, left }) => (view.goals[index].left = left),
    fall: ({ tiles }, i) => travel(tiles, events[i + 1]?.type === 'spawn' ? events[i + 1].tiles : []),
    spawn: ({ tiles }, i) => events[i - 1].type === 'fall' || travel([], tiles),
    collect: ({ cell, tile }) => (lift(cell, tile), view.collected.$++),
    spread: ({ cell, tile, replaced }) => (lift(cell, replaced), add(cell, tile)),
    shuffle({ tiles }) {
      tiles.forEach(({ from, tile }) => lift(from, tile));
      tiles.forEach(({ to, tile }) => drop(to, tile));
    },
    end: ({ status, stars }) => Object.assign(view, { status, stars }),
  };
  events.forEach((event, i) => HANDLERS[event.type](event, i));
  return view;
}
