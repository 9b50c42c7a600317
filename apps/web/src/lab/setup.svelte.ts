import { newSeed } from '../ui/links';
import { ruleTexts } from '../war/rule-form';

/** What is typed into the laboratory's form. Like the results, it outlives the page. */
export const setup = $state({
  games: '1M',
  seed: newSeed(),
  p1Holds: '',
  isComparing: false,
  first: ruleTexts(),
  second: ruleTexts({ pickup: 'won-pile' }),
});
