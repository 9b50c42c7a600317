<script lang="ts">
  import type { Fighter } from '@campus/battle';
  import Dialog from '../../../ui/Dialog.svelte';
  import { healthText } from '../../game/effects';
  import type { Badge } from '../../help/rule-topics';
  import TopicList from '../../help/TopicList.svelte';
  import { topicOf } from '../../help/topics';
  import UnitPanel from './UnitPanel.svelte';

  interface Props {
    fighter: Fighter;
    tag: string;
    badges: readonly Badge[];
    onclose: () => void;
  }

  const { fighter, tag, badges, onclose }: Props = $props();
  const { name, health, ability } = $derived(fighter.unit);
  const topics = $derived.by(() => {
    if (!fighter.scar) return badges;
    const name = `Scars of ${healthText(fighter.scar)}: healing stops at ${healthText(health - fighter.scar)}`;
    return [{ ...topicOf('scar')!, name }, ...badges];
  });
</script>

<Dialog title={name} {onclose}>
  <div>
    <UnitPanel {fighter} {tag} />
    <p>
      Health {healthText(fighter.health)} of {healthText(health)}{ability
        ? `, mana ${fighter.mana} of ${ability.mana}`
        : ''}.
    </p>
    {#if topics.length > 0}<TopicList {topics} />{/if}
  </div>
  {#snippet actions()}
    <button class="primary" onclick={onclose}>Close</button>
  {/snippet}
</Dialog>

<style>
  div {
    --portrait: min(140px, 28vw, 36dvh);
    display: grid;
    grid-template-rows: minmax(var(--portrait), auto);
    gap: 8px;
    font-size: 14px;
  }
  p {
    text-align: center;
  }
</style>
