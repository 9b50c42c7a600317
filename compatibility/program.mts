// A user's program, written from the docs of 1.0.0. It must go on compiling strictly, and printing program.txt.
// Each line that is expected to be an error shows that the types are read, and are no wider than they were.
import * as match3 from '@campus/match3-engine';
import * as units from '@campus/unit-factory';
import * as war from '@campus/war-engine';

declare const console: { log(line: string): void };
const show = (title: string, ...values: unknown[]): void => console.log(`${title}: ${JSON.stringify(values)}`);

function refusalOf(run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    if (error instanceof match3.Match3Error) return [error.code, error.path, error.cell];
    if (error instanceof war.WarError || error instanceof units.UnitError) return error.code;
    throw error;
  }
}

// War has pairs wherever a program names no more players.
{
  type Pair<Item> = readonly [Item, Item];
  const hands = war.parseDeal('Player 1: 4S 8H\nPlayer 2: QH 9C');
  const lines = [...war.transcript({ hands })];
  show('transcript', lines, war.formatDeal(hands), war.parseCards('10♥ Joker').map(war.formatCard));
  const { valid, line, pickups } = war.checkTranscript(lines.slice(1).join('\n'), { hands });
  show('check', war.checkTranscript(lines.join('\n'), { hands }).valid, valid, line, pickups);

  const options: war.GameOptions = { seed: 'Friday', rules: { maxRounds: 500, whenShort: 'last-card' } };
  const highLast: war.PickupFunction = ({ cards }) => cards.sort((a, b) => a.rank - b.rank);
  const winners: (1 | 2 | null)[] = [
    war.playGame(options).winner,
    war.playGame({ hands: ['2', 'A'], rules: { pickup: ({ cards }) => cards, aceLow: true } }).winner,
    [options].map(war.playGame)[0]!.winner,
    war.playGame({ seed: 1, p1Holds: 'A A A', rules: { pickups: [highLast, 'shuffled'] } }).winner,
  ];
  show('winners', winners, war.playGame({ seed: 1, gameIndex: 4, rules: { pickup: 'as-laid' } }).cycle);

  const game = war.createGame(options);
  for (const event of war.playRound(game).events) {
    event.type satisfies 'play' | 'war' | 'lay' | 'reshuffle' | 'take' | 'short' | 'end';
    show('event', war.formatEvent(event));
  }

  const parts = [0, 100].map((firstIndex) => JSON.stringify(war.simulate({ games: 100, seed: 7, firstIndex })));
  const summary: ReturnType<typeof war.simulate> = war.mergeSummaries(parts.map(war.parseSummary));
  const wins: Pair<number>[] = [
    summary.wins,
    parts.map(war.parseSummary)[0]!.wins,
    war.simulate({ games: 50, seed: 1, from: game, engine: 'kernel' }).wins,
  ];
  show('summary', wins, summary.rounds.mean, summary.winRates[0].value, summary.longest?.gameIndex, summary.wars.total);

  const rules = { ranks: 5, suits: 1 };
  const census = war.mergeCensuses([war.parseCensus(JSON.stringify(war.enumerate({ rules })))]);
  show('census', war.countDeals({ rules }), census.wins, census.endless);

  const { pickup } = game.rules;
  show('rules', war.PICKUPS.includes(pickup), war.isRandomPickup(pickup), war.WHEN_SHORT.includes('draw'), war.JOKER);
  show('defaults', war.resolveRules({}).faceDown, war.DEFAULT_RULES.maxRounds, war.RULE_TABLE.players.kind);
  show(
    'refusal',
    refusalOf(() => war.createGame({ seed: 1, rules: { players: war.LIMITS.players + 1 } })),
  );
}

// Any other number of players has lists.
{
  const texts: string[] = ['2', '3', '4', '5', '6'];
  const three = war.createGame({ hands: ['3 5', '4 6', '2'] });
  const isOut = war.playRound(three).events.some((event) => event.type === 'out' && event.player === 3);
  show('three', isOut, war.simulate({ games: 9, seed: 1, from: three }).wins[2]);
  show(
    'five',
    war.playGame({ hands: texts }).winner === 5,
    war.enumerate({ rules: { players: 3, ranks: 4, suits: 1 } }).wins[2],
  );

  const won: boolean[] = [];
  const four = war.simulate({
    games: 4,
    seed: 1,
    rules: { players: 4 },
    onGame: (game) => won.push(game.winner === 4),
  });
  const players: number = texts.length + 1;
  const [first, second] = [0, 9].map((firstIndex) =>
    war.simulate({ games: 9, seed: 1, firstIndex, rules: { players } }),
  );
  show('more', four.wins[3], won, war.mergeSummaries([first!, war.parseSummary(JSON.stringify(second))]).wins[5]);

  // @ts-expect-error: a third player may win.
  war.playGame({ seed: 1, rules: { players: 3 } }).winner satisfies 1 | 2 | null;
}

// A plain match-3 game. Views switch over these unions to the last case, so they may not grow.
{
  const kinds: Record<match3.TileKind, number> = {
    plain: 0,
    'row-blaster': 0,
    'column-blaster': 0,
    bomb: 0,
    'color-bomb': 0,
    stone: 0,
  };
  const effects: Record<match3.Effect, number> = {
    row: 0,
    column: 0,
    square: 0,
    color: 0,
    cross: 0,
    'wide-cross': 0,
    'big-square': 0,
    'color-blasters': 0,
    'color-bombs': 0,
    board: 0,
  };

  function draw({ game, events }: { game: match3.Game; events: match3.BoardEvent[] }): match3.Game {
    for (const event of events) {
      switch (event.type) {
        case 'swap':
        case 'match':
          break;
        case 'blast':
          effects[event.effect]++;
          break;
        case 'break':
        case 'clear':
        case 'create':
        case 'fall':
        case 'spawn':
        case 'shuffle':
          for (const { tile } of event.tiles) kinds[tile.kind]++;
          break;
        default:
          event satisfies never;
      }
    }
    return game;
  }

  let game = match3.createGame({ rows: 6, cols: 6, colors: 'RGBY', specials: true, seed: 'first game' });
  for (let turn = 0; turn < 10; turn++) {
    const [hint] = match3.rankMoves(game, { score: ({ cleared }) => cleared });
    game = draw(match3.applyMove(game, hint!.move));
  }
  game = draw(match3.shuffleBoard(draw(match3.clearCells(game, [{ row: 0, col: 0 }]))));
  const tiles: match3.Tile[] = game.board.grid.flat().filter(match3.isTile);
  show('game', match3.formatBoard(game.board), tiles.length, kinds, effects);

  const board = match3.parseBoard('RGB\nBBB\nGR%');
  const settled = draw(match3.settle(match3.createGame({ board, refill: 'none' })));
  show(
    'board',
    match3.findMatches(board).map(({ color, shape }) => color + shape),
    match3.formatBoard(settled.board),
  );

  const move = match3.legalMoves(game.board)[0]!;
  show('move', move, match3.isLegalMove(game.board, move));
  const fallen = match3.applyMove(game, move).events.find((event) => event.type === 'fall')!.tiles[0]!;
  show('fall', fallen.from, fallen.to);
  // @ts-expect-error: only a level's pieces have a way.
  void fallen.way;

  const simulator = match3.createSimulator(game).redeal(7);
  const sizes: number[] = [];
  const onStep: match3.StepListener = (matches) => sizes.push(...matches.map((match) => match.cells.length));
  simulator.preview(simulator.listMoves() - 1, onStep);
  simulator.fork(1).play(0, onStep);
  show('simulator', simulator.moveAt(0), sizes, match3.formatBoard(simulator.toGame().board));
}

// A level.
{
  type Unnarrowed<Event extends { type: string }> = {
    [Type in Event['type']]: [Extract<Event, { type: Type }>] extends [never] ? Type : never;
  }[Event['type']];
  [] as (Unnarrowed<match3.BoardEvent> | Unnarrowed<match3.LevelEvent>)[] satisfies never[];

  const star: match3.SpecialTile = {
    name: 'star',
    mark: '+',
    match: { shapes: ['T', 'cross'] },
    takes: ['+.+', '.x.', '+.+'],
  };
  const file = {
    colors: 'RGBYP',
    moves: 15,
    specials: [star, ...match3.STANDARD_SPECIALS],
    slide: true,
    tiles: ['#??$??#', '???????', '???????', '?2???2?', '???????', '???~???'],
    jelly: ['.......', '.......', '.......', '.......', '.11211.', '.......'],
    goals: [{ clear: 'jelly' }, { collect: '$', count: 1 }],
    boosters: { hammer: 1 },
  };
  const level: match3.Level = match3.parseLevel(JSON.stringify(file));
  show(
    'paths',
    match3.pathsOf(level).map(({ cells, hasExit }) => [cells.length, hasExit]),
  );
  show(
    'mistake',
    refusalOf(() => match3.parseLevel({ ...file, moves: 0 })),
  );

  let attempt = match3.settle(match3.startLevel(level, { seed: 1, index: 2 })).game;
  const { events } = match3.act(attempt, match3.legalActions(attempt)[0]!);
  const travel = events.find((event) => event.type === 'fall')!.tiles[0]!;
  const { row, col, depth } = match3.positionAt(travel, 0.5);
  show(
    'view',
    match3.beatsOf(events).map((beat) => beat[0]!.type),
    travel.way[0]!.by,
    row,
    col,
    depth,
  );

  attempt = match3.act(attempt, { type: 'hammer', cell: { row: 3, col: 1 } }).attempt;
  attempt = match3.clearCells(attempt, [{ row: 4, col: 3 }]).game;
  const simulator = match3.createLevelSimulator(attempt).fork('future');
  show('bot', simulator.listMoves(), simulator.actionAt(0));
  simulator.play(0);
  show('future', simulator.count('jelly'), simulator.toAttempt().score);

  while (attempt.status === 'playing') {
    attempt = match3.act(attempt, match3.chooseAction(attempt, { bot: 'greedy' })).attempt;
  }
  const { status, score, stars, movesLeft, goals, boosters } = attempt;
  show(
    'attempt',
    status,
    score,
    stars,
    movesLeft,
    goals.map(({ left }) => left),
    boosters.hammer,
    match3.formatLayers(attempt).tiles,
  );

  const parts = [0, 10].map((firstIndex) =>
    match3.playtest({ level, attempts: 10, seed: 1, bot: match3.BOTS[1], firstIndex }),
  );
  const { winRate, budgets, scores, leftovers } = match3.mergePlaytests(parts);
  show(
    'playtest',
    winRate.value,
    budgets.map(({ wins }) => wins),
    scores.median,
    leftovers.jelly[4],
  );
}

// Units, with a style and an element of the program's own.
{
  let draws = 0;
  const random = (): number => (++draws * 0.37) % 1;
  const skyreach = {
    style: 'skyreach',
    multipliers: { strength: 1.1, agility: 1.1, health: 0.9 },
    names: {
      character: { ice: 'Hail Archer', fire: 'Sun Herald', nature: 'Seed Glider', storm: 'Kite' },
      enemy: { ice: 'Sleet Harpy', fire: 'Storm Drake', nature: 'Pollen Wasp', storm: 'Gale' },
    },
  };
  const ours = new units.AtlantisFactory();
  const factories: units.UnitFactory[] = [ours, new units.ValhallaFactory(), new units.UnderwildFactory()];
  const [hero] = units.randomCharacters(factories, random);
  const [foe] = units.randomEnemies(factories, random);
  show('hit', hero!.name, foe!.name, Math.round(units.damage(hero!, foe!, { critical: 2 })));
  show(
    'factors',
    units.ELEMENTS.map((element) => units.colorFactor('ice', element)),
  );
  show('style', units.createUnit(skyreach, 'enemy', 'ice').name);

  const storm = { color: 'yellow', strength: 110, agility: 110, health: 80, deals: { ice: 2 }, takes: { fire: 0 } };
  const elements = units.defineElements({ ...units.ELEMENT_TRAITS, storm });
  const factory: units.UnitFactory<(typeof elements.names)[number], string> = {
    style: skyreach.style,
    createCharacter: (element) => elements.createUnit(skyreach, 'character', element),
    createEnemy: (element) => elements.createUnit(skyreach, 'enemy', element),
  };
  const foes = elements.randomEnemies([factory], random);
  show(
    'elements',
    foes.map((each) => [each.name, Math.round(elements.damage(ours.createCharacter('fire'), each))]),
  );
  // @ts-expect-error: there is no such element.
  const misspelt = () => factory.createEnemy('strom');
  show('misspelt', refusalOf(misspelt));
}
