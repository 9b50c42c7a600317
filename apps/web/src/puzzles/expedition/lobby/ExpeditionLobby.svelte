<script lang="ts">
  import { router } from '../../../ui/router.svelte';
  import GameFrame from '../../view/GameFrame.svelte';
  import { readRunLink, runHash } from '../run-options';
  import RunChooser from './RunChooser.svelte';
  import RunTeamPicker from './RunTeamPicker.svelte';

  const { options, problem } = $derived(readRunLink(router.query));
</script>

<GameFrame title="Expedition" onexit={() => router.go('#/')}>
  {#if options}
    {#key runHash(options)}<RunTeamPicker {options} />{/key}
  {:else}
    <RunChooser {problem} />
  {/if}
</GameFrame>
