<script lang="ts">
  import type { LayerDefinition } from '@campus/match3-engine';
  import Switch from '../../../ui/Switch.svelte';
  import { withKey } from '../../draft/definitions';
  import type { Draft } from '../../draft/draft';
  import HitByField from './HitByField.svelte';

  interface Props {
    draft: Draft;
    layer: LayerDefinition;
    onchange: (layer: LayerDefinition) => void;
  }

  const { draft, layer, onchange }: Props = $props();

  const set = <Key extends keyof LayerDefinition>(key: Key, value: LayerDefinition[Key] | undefined) =>
    onchange(withKey(layer, key, value));

  /** The two sorts have no other key in common. */
  const setCover = (isCover: boolean) =>
    onchange(
      withKey<LayerDefinition, 'meta'>({ name: layer.name, lies: isCover ? 'over' : 'under' }, 'meta', layer.meta),
    );
</script>

<fieldset>
  <legend>What it is</legend>
  <Switch
    label="A cover, which lies over a piece as a lock does"
    bind:checked={() => layer.lies === 'over', setCover}
  />
  {#if layer.lies === 'over'}
    <Switch
      label="It falls with its piece"
      bind:checked={() => Boolean(layer.falls), (isOn) => set('falls', isOn || undefined)}
    />
  {:else}
    <Switch
      label="A carpet, which matches spread and never clear"
      bind:checked={() => Boolean(layer.spreads), (isOn) => set('spreads', isOn || undefined)}
    />
  {/if}
</fieldset>
{#if layer.lies === 'over'}
  <fieldset>
    <legend>How it breaks</legend>
    <Switch
      label="The gem under it can match, which costs it a layer"
      bind:checked={() => layer.matches !== false, (isOn) => set('matches', isOn ? undefined : false)}
    />
    <HitByField
      title="It is also hit by"
      {draft}
      usual={['blast']}
      bind:value={() => layer.hitBy, (causes) => set('hitBy', causes)}
    />
  </fieldset>
{/if}
