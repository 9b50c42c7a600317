<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import { router } from '../../../ui/router.svelte';
  import { LOBBY } from '../addresses';
  import { giveUp } from '../save';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Leave this expedition?" {onclose}>
  <p>It is saved, so you can come back to it. If you give it up, it ends here, and the chronicle says so.</p>
  {#snippet actions()}
    <button onclick={onclose}>Keep playing</button>
    <button onclick={giveUp}>Give up</button>
    <button class="primary" onclick={() => router.go(LOBBY)}>Save and exit</button>
  {/snippet}
</Dialog>

<style>
  p {
    text-align: center;
  }
</style>
