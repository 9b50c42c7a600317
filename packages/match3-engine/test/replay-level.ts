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

const SHOWN =
  'board jelly locks layerMaps dug score stars status movesLeft secondsLeft boosters goals curtains collected'.split(
    ' ',
  );

export const shownOf = (attempt) => structuredClone(Object.fromEntries(SHOWN.map((key) => [key, attempt[key]])));

export const layerOf = (attempt, name) => attempt.layerMaps?.[name] ?? attempt[name];

/** A board without the tiles that a cover keeps from matching. */
export function matchingPartOf({ board, layerMaps }, { layers }) {
  const isHidden = (row, col) => layers.some(({ name, matches }) => matches === false && layerMaps[name][row][col] > 0);
  return { ...board, grid: board.grid.map((line, row) => line.map((each, col) => (isHidden(row, col) ? null : each))) };
}

const cellsOf = ({ row, col }, { size: [rows, cols] = [1, 1] }) =>
  Array.from({ length: rows * cols }, (_, i) => ({ row: row + Math.floor(i / cols), col: col + (i % cols) }));

export function replayLevel(attempt, events) {
  const view = shownOf(attempt);
  const { grid } = view.board;
  const paths = pathsOf(attempt.level);
  const nextOf = new Map(paths.flatMap(({ cells }) => cells.slice(1).map((cell, i) => [key(cells[i]), key(cell)])));
  const portals = new Set(attempt.level.portals.map(({ from }) => key(from)));
  const { walls: listed = [], scoring, finale } = attempt.level;
  const walls = new Set(listed.flatMap(({ from, to }) => [`${key(from)} ${key(to)}`, `${key(to)} ${key(from)}`]));
  const { nextId } = attempt;

  function lift(first, tile) {
    for (const { row, col } of cellsOf(first, tile)) {
      must(grid[row][col]?.id === tile.id, 'the piece is not where the event says');
      grid[row][col] = null;
    }
  }
  function drop(first, tile) {
    for (const { row, col } of cellsOf(first, tile)) {
      must(grid[row][col] === null, 'the cell is not empty');
      grid[row][col] = tile;
    }
  }
  function count(name, times = 1) {
    const key = name === 'relic' ? '$' : name;
    if (key in view.collected) view.collected[key] += times;
  }
  const renew = ({ tiles }) => tiles.forEach(({ cell, tile }) => (lift(cell, tile), drop(cell, tile)));
  const remove = ({ cell, tile }) => (lift(cell, tile), count(tile.color), count(tile.kind));
  const addAll = ({ tiles }) => tiles.forEach(({ cell, tile }) => add(cell, tile));
  function add(cell, tile) {
    must(tile.id >= nextId, 'a new piece has an old id');
    drop(cell, tile);
  }
  function peel({ layer, cells }) {
    for (const { cell, left } of cells) {
      must(--layerOf(view, layer)[cell.row][cell.col] === left && left >= 0, 'a cell loses one layer at a time');
      count(layer);
    }
  }

  function carryCovers(moved) {
    const covers = moved
      .filter(({ cover }) => cover)
      .map(({ cover, from, to }) => {
        const layer = layerOf(view, cover);
        return { layer, to, layers: layer[from.row].splice(from.col, 1, 0)[0] };
      });
    for (const { layer, to, layers } of covers) layer[to.row][to.col] = layers;
  }
  function rearrange({ tiles }) {
    tiles.forEach(({ from, tile }) => lift(from, tile));
    tiles.forEach(({ to, tile }) => drop(to, tile));
  }
  const lay = ({ layer, cells }) =>
    cells.forEach(({ cell, left }) => (layerOf(view, layer)[cell.row][cell.col] = left));
  const replace = ({ cell, tile, replaced }) => (lift(cell, replaced), add(cell, tile));

  /** Moves all pieces at once, a tick at a time, so that two in one cell would collide. */
  function travel(fallen, spawned) {
    carryCovers(fallen);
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
          paths.some(({ cells, hasEntry }) => hasEntry && key(cells[0]) === key(cell)),
          'a piece enters at an open head',
        );
      } else if (cell.by === 'slide') {
        must(Math.abs(cell.row - before.row) === 1 && Math.abs(cell.col - before.col) === 1, 'a slide is diagonal');
        must(!been.slice(1).some((each) => key(each) === key(cell)), 'a piece slid back to where it had been');
      } else {
        must(nextOf.get(key(before)) === key(cell), 'a piece follows its path');
        must(cell.by === 'portal' || !walls.has(`${key(before)} ${key(cell)}`), 'a piece fell through a wall');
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
    match: ({ matches }) => expect(matches).toEqual(naiveMatches(matchingPartOf(view, attempt.level))),
    unlock: peel,
    jelly: peel,
    peel,
    lay,
    damage: renew,
    countdown: renew,
    break: ({ tiles }) => tiles.forEach(remove),
    clear: ({ tiles }) => tiles.forEach(remove),
    create: addAll,
    become: addAll,
    place: ({ cell, tile, replaced }) => (replaced.forEach((old) => lift(old.cell, old.tile)), add(cell, tile)),
    give: ({ item, count: times }) => count(item, times),
    dig: ({ index, item }) => ((view.dug[index] = true), count(item)),
    bonus({ moves, seconds = 0, points }) {
      const least = moves * scoring.moveLeft + seconds * (scoring.secondLeft ?? 0);
      must(finale ? points >= least : points === least, 'each move or second left earns alike');
    },
    score: ({ points, score }) => must((view.score += points) === score, 'the points add up'),
    goal: ({ index, left }) => (view.goals[index].left = left),
    fall: ({ tiles }, i) => travel(tiles, events[i + 1]?.type === 'spawn' ? events[i + 1].tiles : []),
    spawn: ({ tiles }, i) => events[i - 1].type === 'fall' || travel([], tiles),
    collect: remove,
    spread: replace,
    shuffle: rearrange,
    belt: (event) => (rearrange(event), carryCovers(event.tiles)),
    wait: ({ left }) => (view.secondsLeft = left),
    fly: ({ to }, i) => must(key(events[i + 1].origin) === key(to), 'a flight ends in a blast'),
    curtain: ({ index, left }) => (view.curtains[index].left = left),
    open({ index, replaced, tiles, covers }) {
      must(view.curtains[index].left === 0, 'a curtain opens when its goal is met');
      view.curtains[index].open = true;
      replaced.forEach(({ cell, tile }) => lift(cell, tile));
      addAll({ tiles });
      covers.forEach(lay);
    },
    finale() {},
    convert: replace,
    end: ({ status, stars }) => Object.assign(view, { status, stars }),
  };
  events.forEach((event, i) => HANDLERS[event.type](event, i));
  return view;
}
