import { parseLevel, type Level } from '@campus/match3-engine';
import cellars from './art/cellars.svg';
import diningHall from './art/dining-hall.svg';
import fair from './art/fair.svg';
import greenhouse from './art/greenhouse.svg';
import lodge from './art/lodge.svg';
import museum from './art/museum.svg';
import observatory from './art/observatory.svg';
import quad from './art/quad.svg';

const FILES = import.meta.glob<{ name: string }>('../../../../examples/levels/*.json', {
  eager: true,
  import: 'default',
});

export const CHAPTERS = [
  { name: 'The Quad', backdrop: quad },
  { name: 'The Cellars', backdrop: cellars },
  { name: 'The Greenhouse', backdrop: greenhouse },
  { name: 'The Observatory', backdrop: observatory },
  { name: 'The Dining Hall', backdrop: diningHall },
  { name: 'The Lodge', backdrop: lodge },
  { name: 'The Museum', backdrop: museum },
  { name: 'The Fair', backdrop: fair },
];
const CHAPTER_LENGTH = 6;

export interface Entry {
  /** Its file's name, under which progress is stored. */
  readonly id: string;
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly chapter: (typeof CHAPTERS)[number];
  readonly level: Level;
}

export const CATALOG: readonly Entry[] = Object.keys(FILES)
  .sort()
  .map((path, i) => {
    let level: Level | undefined;
    return {
      id: /([^/]+)\.json$/.exec(path)![1]!,
      number: i + 1,
      name: FILES[path]!.name,
      chapter: CHAPTERS[Math.floor(i / CHAPTER_LENGTH)]!,
      get level() {
        return (level ??= parseLevel(FILES[path]));
      },
    };
  });

export const entryOf = (id: string | undefined): Entry | undefined => CATALOG.find((entry) => entry.id === id);
