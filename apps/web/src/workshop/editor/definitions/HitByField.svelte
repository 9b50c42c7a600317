<!-- What harms a piece or a cover. -->
<script lang="ts">
  import { legend } from '../../../levels/things';
  import type { Draft } from '../../draft/draft';
  import { lettersOf } from '../../draft/signs';
  import Choices from './Choices.svelte';

  interface Props {
    title: string;
    draft: Draft;
    /** Undefined for the `usual` causes. */
    value: readonly string[] | undefined;
    usual: readonly string[];
  }

  let { title, draft, value = $bindable(), usual }: Props = $props();
  const NAMES: Record<string, string> = { match: 'Any match beside it', blast: 'A blast' };
  const isUsual = (causes: readonly string[]) => String(causes.toSorted()) === String(usual.toSorted());
</script>

<Choices
  {title}
  choices={['match', 'blast', ...lettersOf(draft)]}
  nameOf={(cause) => NAMES[cause] ?? `A ${legend.name(cause)} match`}
  bind:value={() => value ?? usual, (causes) => (value = isUsual(causes) ? undefined : causes)}
/>
