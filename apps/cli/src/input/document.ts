import { parseDocument as parse, type Locate } from '@campus/input/json-file';
import { check } from '../failure';
import { refuseLostBytes, type TextFile } from './read-file';

export const parseDocument = <Value>(
  file: TextFile,
  advice: string,
  read: (json: unknown, locate: Locate) => Value,
): Value => parse(check, { ...file, checkText: (text) => refuseLostBytes(file, text) }, advice, read);
