import { parseDocument } from '@campus/input/json-file';
import { Match3Error, parseLevel, type Level } from '@campus/match3-engine';
import { check } from '../../storage/store.svelte';
import { readFile } from '../../ui/read-file';

const MAX_MEGABYTES = 1;

/** Reads a file as the CLI does, with comments and trailing commas, and names the line of any mistake. */
export async function readLevelFile(file: File): Promise<Level> {
  const text = (await readFile(file, MAX_MEGABYTES)).replace(/\r\n?/g, '\n');
  return parseDocument(check, { name: 'In the file', text }, 'A level has colors, moves, tiles and goals.', (json) => {
    try {
      return parseLevel(json);
    } catch (error) {
      if (error instanceof Match3Error && error.cell) error.message += ' In a file, rows and columns count from 0.';
      throw error;
    }
  });
}
