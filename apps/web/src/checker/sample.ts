import { transcript } from '@campus/war-engine';

/** A short game, in which the round after the first war goes to the wrong player. */
export function sampleText(): string {
  const lines = [...transcript({ seed: 7, gameIndex: 139 })];
  const war = lines.indexOf('war');
  const wrong = lines.findIndex((line, i) => i > war && line.endsWith('wins the round'));
  const swapped = lines[wrong]!.replace(/\d/, (player) => (player === '1' ? '2' : '1'));
  return ['Welcome to War!', ...lines.with(wrong, swapped), ''].join('\n');
}
