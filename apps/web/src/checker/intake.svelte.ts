import { grouped } from '@campus/input';
import { LIMITS } from '@campus/war-engine';
import { readFile } from '../ui/read-file';

/** Takes in the text to check. What is refused leaves the last text in place, and what was given last always counts. */
export class Intake {
  /** Why the text or file last given was not taken. */
  refusal = $state('');
  isOpening = $state(false);
  readonly #ontext: (text: string) => void;
  #offers = 0;

  constructor(ontext: (text: string) => void) {
    this.#ontext = ontext;
  }

  /** Whether the text in place is the one last given. A verdict on any other would be taken for the new one's. */
  get isCurrent(): boolean {
    return !this.isOpening && !this.refusal;
  }

  take(text: string): void {
    const isTooLong = text.length > LIMITS.transcript;
    this.#settle(isTooLong ? `That text is past the limit of ${grouped(LIMITS.transcript)} characters.` : '');
    if (!isTooLong) this.#ontext(text);
  }

  async open(files: readonly File[]): Promise<void> {
    if (files.length > 1) return this.#settle(`These are ${files.length} files. Give one at a time.`);
    const file = files[0]!;
    this.#settle('');
    this.isOpening = true;
    const offer = this.#offers;
    try {
      const text = await readFile(file, LIMITS.transcript / 1e6);
      if (offer === this.#offers) this.take(text);
    } catch (cause) {
      if (offer === this.#offers) this.#settle(`${file.name} could not be opened. ${(cause as Error).message}`);
    }
  }

  #settle(refusal: string): void {
    this.#offers++;
    this.isOpening = false;
    this.refusal = refusal;
  }
}
