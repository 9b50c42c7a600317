// Draws a level file in the editor as a designer would: with its tools and its blank forms alone.
import { STANDARD_SPECIALS } from '@campus/match3-engine';
import { button } from './app';
import { cell, centreOf } from './puzzles';

export const at = (row, col) => ({ row, col });
export const take = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const field = (page, name) => page.getByLabel(name, { exact: true });

/** By key, since a pointer's next press at the same place could count as the half of a double one. */
const use = (scope, name) => button(scope, name).press('Enter');
const spoken = (name) => name.replaceAll('-', ' ');
const capital = (name) => spoken(name).replace(/^./, (first) => first.toUpperCase());
const COLORS = { R: 'red', G: 'green', B: 'blue', Y: 'yellow', P: 'purple' };
const STANDARD = ['Colour bomb', 'Bomb', 'Row blaster', 'Column blaster'];

export async function drag(page, ...cells) {
  for (const [i, each] of cells.entries()) {
    await page.mouse.move(...Object.values(await centreOf(page, each)));
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const dragOver = (page, { row, col, size }) => drag(page, at(row, col), at(row + size[0] - 1, col + size[1] - 1));

async function setPicture(scope, picture) {
  await field(scope, 'Rows').selectOption(`${picture.length}`);
  await field(scope, 'Columns').selectOption(`${picture[0].length}`);
  for (const [i, sign] of [...picture.join('')].entries()) {
    const square = scope.getByRole('button', { name: /^Row \d+, column/ }).nth(i);
    const wanted = { '.': 'spared', x: 'taken', '+': 'beyond' }[sign];
    while (!(await square.getAttribute('aria-label')).endsWith(wanted)) await square.click();
  }
}

async function setCauses(form, usual, causes = usual) {
  const names = { match: 'Any match beside it', blast: 'A blast' };
  for (const cause of String(causes) === String(usual) ? [] : [...usual, ...causes]) {
    await use(form, names[cause] ?? `A ${COLORS[cause]} match`);
  }
}

async function fillEffect(list, effect) {
  await use(list, { give: '+ Give an item', blast: '+ Blast', become: '+ Become' }[effect.do]);
  if (effect.do === 'give') await field(list, 'It gives the item').fill(effect.item);
  if (effect.do === 'blast') await setPicture(list, effect.takes);
  for (const [i, sign] of [effect.piece ?? []].flat().entries()) {
    if (i > 0) await use(list, 'Or another piece');
    await field(list, `Piece ${i + 1}`).selectOption(sign);
  }
}

const FORMS = {
  async piece(form, piece) {
    const switches = {
      'A gem, which has a colour and matches': piece.matches,
      'It falls': piece.falls,
      'It can be swapped': piece.swaps,
      'It leaves at an exit': piece.exits,
      'It stops the ray of a blast': piece.stopsBlasts,
      'It never breaks': piece.hits === 'endless',
    };
    for (const [label, isOn] of Object.entries(switches)) if (isOn) await field(form, label).check();
    if (piece.countdown) await form.getByLabel('Countdown').fill(`${piece.countdown}`);
    if (piece.hits > 0) await field(form, 'Hits').fill(`${piece.hits}`);
    if (piece.spreads) await field(form, 'It grows').selectOption(piece.spreads);
    for (const [i, side] of (piece.size ?? []).entries()) {
      await field(form, ['Height', 'Width'][i]).selectOption(`${side}`);
    }
    await setCauses(form, ['match', 'blast'], piece.hitBy);
    for (const effect of piece.onHit ?? []) await fillEffect(form.getByRole('group', { name: 'At each hit' }), effect);
    for (const effect of piece.onBreak ?? []) await fillEffect(form.getByRole('group', { name: 'When it' }), effect);
  },
  async layer(form, layer) {
    if (layer.lies === 'over') await form.getByLabel('A cover').check();
    if (layer.spreads) await form.getByLabel('A carpet').check();
    if (layer.falls) await form.getByLabel('It falls').check();
    if (layer.matches === false) await form.getByLabel('The gem under it').uncheck();
    await setCauses(form, ['blast'], layer.hitBy);
  },
  async 'special gem'(form, { takes, colored, seeks, match }) {
    await setPicture(form, takes);
    if (colored === false) await form.getByLabel('It has no colour').check();
    if (seeks) await form.getByLabel('Cells that it flies to').fill(`${seeks}`);
    await form.getByLabel('A match of four').check();
    if (match.run) await form.getByLabel('Run, at least').fill(`${match.run}`);
    if (match.along) await field(form, 'Along a').selectOption(match.along);
    for (const shape of match.shapes ?? []) await use(form, capital(shape));
  },
};

async function define(page, { pieces, layers, specials }) {
  const listed = specials === true ? STANDARD_SPECIALS.map(({ name }) => name) : specials || [];
  if (specials !== true) await page.getByText('Definitions', { exact: true }).click();
  for (const [i, { name }] of STANDARD_SPECIALS.entries()) if (!listed.includes(name)) await use(page, STANDARD[i]);
  const lists = { piece: pieces, layer: layers, 'special gem': listed.filter(({ mark }) => mark) };
  for (const [noun, definitions] of Object.entries(lists)) {
    for (const definition of definitions) {
      const form = page.getByRole('dialog');
      await use(page, 'Define…');
      await use(form, `A blank ${noun}`);
      await field(form, 'Name').fill(capital(definition.name));
      if (definition.mark) await field(form, 'Mark').selectOption(definition.mark);
      await FORMS[noun](form, definition);
      await use(form, 'Save and paint');
      await form.waitFor({ state: 'detached' });
    }
  }
}

const plural = (count, noun) => `${count} ${noun}${count === '1' ? '' : 's'}`;

async function paint(page, level) {
  const own = [...level.pieces, ...(level.specials.filter?.(({ mark }) => mark) ?? [])];
  const taken = new Set();
  async function press(tool, row, col, left) {
    await take(page, tool);
    if (left !== undefined) await page.getByRole('group', { name: 'In hand' }).getByRole('textbox').fill(left);
    await cell(page, at(row, col)).click();
  }
  for (const [row, line] of level.tiles.entries()) {
    for (const [col, sign] of (line.includes(' ') ? line.split(/ +/) : [...line]).entries()) {
      const [, color, mark, left] = /^([A-Z?]?)(.?)(?:\((\d+)\))?$/.exec(sign);
      if (/[A-Z]/.test(color)) await press(`${capital(COLORS[color])} gem`, row, col);
      if (!mark || taken.has(`${row} ${col}`)) continue;
      const piece = own.find((each) => each.mark === mark);
      const ours = { '#': 'Hole', '%': 'Stone', '~': 'Moss' }[mark] ?? `Crate of ${plural(mark, 'hit')}`;
      await press(piece ? capital(piece.name) + (piece.takes ? '' : ` (${mark})`) : ours, row, col, left);
      if (left) await take(page, 'Hole');
      const [rows, cols] = piece?.size ?? [1, 1];
      for (let i = 0; i < rows * cols; i++) taken.add(`${row + Math.floor(i / cols)} ${col + (i % cols)}`);
    }
  }
  for (const [name, rows] of Object.entries({ jelly: level.jelly ?? [], ...level.layerMaps })) {
    for (const [row, line] of rows.entries()) {
      for (const { 0: run, 1: count, index } of line.matchAll(/(\d)\1*/g)) {
        await take(
          page,
          name === 'jelly' ? `Jelly, ${plural(count, 'layer')}` : `${plural(count, 'layer')} of ${name}`,
        );
        await drag(page, at(row, index), at(row, index + run.length - 1));
      }
    }
  }
}

async function setGoal(page, name, { count, score, ...goal }) {
  await field(page, capital(name)).selectOption(score ? 'score ' : Object.entries(goal)[0].join(' '));
  if (count ?? score) await field(page, `Amount of ${name}`).fill(`${count ?? score}`);
}

async function addMechanics(
  page,
  { walls = [], belts = [], curtains = [], buried, drops = [], starters = [], finale = [] },
) {
  if (drops.length + starters.length > 0) await page.getByText('Drops and mechanics').click();
  for (const { from, to } of walls) {
    await take(page, from.row === to.row ? 'Wall on the right' : 'Wall below');
    await cell(page, from).click();
  }
  for (const cells of belts) await take(page, 'Belt').then(() => drag(page, cells[0], cells.at(-1)));
  for (const thing of buried) await take(page, 'Buried thing').then(() => dragOver(page, thing));
  for (const [i, curtain] of curtains.entries()) {
    await take(page, 'Curtain');
    await dragOver(page, curtain);
    await setGoal(page, `the goal of curtain ${i + 1}`, curtain.opens);
  }
  for (const [i, { piece, chance, least = '', most = '', entries }] of drops.entries()) {
    await use(page, 'Add a drop');
    const drop = page.getByRole('group', { name: `Drop ${i + 1}` });
    await field(drop, 'Piece').selectOption(piece);
    const numbers = { '% of gems': 100 * chance, 'At most': most, 'At least': least };
    for (const [label, value] of Object.entries(numbers)) await field(drop, label).fill(`${value}`);
    if (!entries) continue;
    await use(drop, 'Choose heads');
    for (let col = 0; col < 7; col++) {
      if (entries.every((each) => each.col !== col)) await cell(page, at(3, col)).click();
    }
  }
  for (const name of starters) await field(page, 'Add a starter').selectOption(name);
  for (const name of finale) await field(page, 'Add to the finale').selectOption(name);
}

/** From a blank draft, in a wide window. `level` is parsed, has 7 × 7 cells, and uses only what the cookbook does. */
export async function buildLevel(page, level) {
  for (const side of ['row at the top', 'row at the bottom', 'column on the left', 'column on the right']) {
    await use(page, `Remove a ${side}`);
  }
  await define(page, level);
  await paint(page, level);
  await addMechanics(page, level);
  await field(page, 'Name').fill(level.name);
  await page.getByText('Rules, relics').click();
  if (level.seconds) await field(page, 'Budget').selectOption('seconds');
  await field(page, level.seconds ? 'Seconds' : 'Moves').fill(`${level.seconds ?? level.moves}`);
  for (const [i, goal] of level.goals.entries()) {
    if (i > 0) await use(page, 'Add a goal');
    await setGoal(page, `goal ${i + 1}`, goal);
  }
  await page.getByLabel('As letters').fill(level.colors);
  await page.getByLabel('Pieces slide in').setChecked(level.slide);
  await page.getByLabel('can be tapped').setChecked(level.tap);
  const points = { tile: 'A gem', hit: 'A hit', relic: 'A relic', moveLeft: 'A move left' };
  for (const [key, label] of Object.entries(points)) await field(page, label).fill(`${level.scoring[key]}`);
  for (const [i, score] of (level.stars ?? []).entries()) await page.getByLabel('Score for').nth(i).fill(`${score}`);
}
