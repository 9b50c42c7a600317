<!-- Removes a row of a list. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  const { name, count, onremove }: { name: string; count: number; onremove: () => void } = $props();

  /** The button goes, so the focus goes to its list. */
  function remove({ currentTarget }: { currentTarget: HTMLElement }) {
    const list = currentTarget.parentElement!.closest<HTMLElement>('fieldset[tabindex]');
    list?.focus({ preventScroll: true });
    onremove();
  }
</script>

<!-- A new button when the rows move up, so that the second half of a double press counts as stray. -->
{#key count}
  <button type="button" aria-label="Remove {name}" onclick={remove}><Icon name="close" /></button>
{/key}

<style>
  button {
    flex: none;
    padding: 0 0.5em;
  }
</style>
