import type { RuleKey } from '@campus/reports';
import { checkTranscript, parseDeal, transcript, type CheckOptions } from '@campus/war-engine';
import { check, Store } from '../storage/store.svelte';
import { readRules, ruleTexts, tryReading, type RuleTexts } from '../war/rule-form';

/** What is typed into the checker's form. */
interface Form {
  text: string;
  deal: string;
  rules: RuleTexts;
}

/** The rules that the checker can do without. */
export const OPEN_RULES: readonly RuleKey[] = ['pickup', 'maxRounds'];

/** A text box takes seconds to lay out a text much longer than this. */
export const LONGEST_SHOWN = 200_000;
/** Browsers store a few million characters for a tab, and other pages need their share. */
export const LONGEST_KEPT = 1_500_000;

export const newForm = (): Form => ({ text: '', deal: '', rules: ruleTexts({}, OPEN_RULES) });

export const savedForm = new Store<Form>({
  format: { name: 'campus-check-form', version: 1 },
  title: "checker's form",
  area: 'sessionStorage',
  read: (stored) => ({
    text: check.text('text', stored.text),
    deal: check.text('deal', stored.deal),
    rules: ruleTexts(check.record('rules', stored.rules), OPEN_RULES),
  }),
});

export function keepForm({ text, deal, rules }: Form): void {
  const ifShort = (typed: string): string => (typed.length > LONGEST_KEPT ? '' : typed);
  savedForm.update(() => ({ text: ifShort(text), deal: ifShort(deal), rules }));
}

interface GameReading {
  /** Unless a field has an error. The rules' own errors are left to their fields. */
  readonly options?: CheckOptions;
  readonly errors: { readonly deal?: string; readonly players?: string };
  /** The deal's lines that were skipped as titles. */
  readonly titleLines?: readonly number[];
}

export function readGame(deal: string, texts: RuleTexts): GameReading {
  const { rules } = readRules(texts, OPEN_RULES);
  if (!rules) return { errors: {} };
  if (deal.trim() === '') {
    // What is left to be wrong is a deck too small to go round.
    const { error } = tryReading(() => checkTranscript('', { rules }));
    return error ? { errors: { players: error } } : { options: { rules }, errors: {} };
  }
  const titleLines: number[] = [];
  const onTitle = (line: number) => titleLines.push(line);
  const { value: hands, error } = tryReading(() => parseDeal<number>(deal, { players: rules.players, onTitle }));
  if (!hands) return { errors: { deal: error } };
  return { options: { rules, hands }, errors: {}, titleLines };
}

/** A short game, in which the round after the first war goes to the wrong player. */
export function sampleText(): string {
  const lines = [...transcript({ seed: 7, gameIndex: 139 })];
  const war = lines.indexOf('war');
  const wrong = lines.findIndex((line, i) => i > war && line.endsWith('wins the round'));
  const swapped = lines[wrong]!.replace(/\d/, (player) => (player === '1' ? '2' : '1'));
  return ['Welcome to War!', ...lines.with(wrong, swapped), ''].join('\n');
}
