<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Flow } from '../game/flow.svelte';
  import type { Session } from '../game/session.svelte';
  import SpeedButton from '../../ui/SpeedButton.svelte';

  const { flow, session }: { flow: Flow; session: Session } = $props();
  const isFrozen = $derived(flow.isFrozen);
</script>

{#if !flow.isUnderWay && flow.isEndDismissed}
  <button class="primary" onclick={() => (flow.isEndDismissed = false)}>Show the result</button>
{:else}
  <!-- These come and go with every move, and `disabled` would drop the keyboard's focus each time. -->
  <button aria-disabled={isFrozen || !session.isPlayersTurn} onclick={() => isFrozen || session.showHint()}>
    <Icon name="hint" />Hint
  </button>
  <button aria-pressed={session.isAuto} aria-label="Auto-play" title="Auto-play" onclick={() => session.toggleAuto()}>
    <Icon name="auto" />Auto
  </button>
  <SpeedButton />
  <button aria-disabled={isFrozen || !session.isBusy} onclick={() => isFrozen || session.skip()}>
    <Icon name="skip" />Skip
  </button>
{/if}
