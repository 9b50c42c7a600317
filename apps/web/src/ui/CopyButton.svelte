<script lang="ts">
  import Icon from './Icon.svelte';

  /** Nothing is copied if there is no `text`. */
  const { label, text }: { label: string; text: () => string | undefined } = $props();
  let outcome = $state('');

  async function copy() {
    const copied = text();
    if (copied === undefined) return;
    try {
      await navigator.clipboard.writeText(copied);
      outcome = 'Copied';
    } catch {
      outcome = 'The browser would not copy';
    }
    setTimeout(() => (outcome = ''), 2000);
  }
</script>

<button type="button" onclick={copy}><Icon name="link" /><span aria-live="polite">{outcome || label}</span></button>
