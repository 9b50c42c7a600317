import { Checker } from './checker';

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
    const name = typeof key === 'number' ? `${this.name}[${key}]` : this.#path.length > 0 ? `${this.name}.${key}` : key;
    return new Place(name, this.#toError, [...this.#path, key]);
  }
}
