import { Checker } from './checker';
import { shown } from './phrases';

/** The keys and indexes that lead to a value in a JSON document. */
export type Path = readonly (string | number)[];

/** A place in a document, whose refusals carry its path. */
export class Place extends Checker {
  /** Such as `waves[1][0]`; the document's own name at its top. */
  readonly name: string;
  readonly #path: Path;
  readonly #toError: (message: string, path: Path) => Error;

  constructor(name: string, toError: (message: string, path: Path) => Error, path: Path = []) {
    super((message) => toError(message, path));
    this.name = name;
    this.#path = path;
    this.#toError = toError;
  }

  at(key: string | number): Place {
    const isWord = typeof key === 'string' && /^[\w$]{1,40}$/.test(key);
    const name = !isWord ? `${this.name}[${shown(key)}]` : this.#path.length > 0 ? `${this.name}.${key}` : key;
    return new Place(name, this.#toError, [...this.#path, key]);
  }
}
