import type { Battle } from '@campus/battle';
import { openPrompt } from '../input/prompt';
import { print } from '../output/print';
import { answerTo, helpText, type Choice } from './answer';

/** Whoever plays the player's side. A null choice leaves the game. */
export interface Player {
  choose(battle: Battle): Promise<Choice | null>;
  leave?(): void;
}

export function person(): Player {
  const prompt = openPrompt();
  let hasHadHelp = false;

  async function choose(battle: Battle): Promise<Choice | null> {
    if (!hasHadHelp) await print(`${helpText(battle)}\n`);
    hasHadHelp = true;
    return prompt.ask((line) => answerTo(line, battle));
  }
  return { choose, leave: () => prompt.close() };
}
