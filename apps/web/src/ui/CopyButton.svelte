<script lang="ts">
  import Icon from './Icon.svelte';

  const { label, text }: { label: string; text: () => string } = $props();
  let outcome = $state('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      outcome = 'Copied';
    } catch {
      outcome = 'The browser would not copy';
    }
    setTimeout(() => (outcome = ''), 2000);
  }
</script>

<button type="button" onclick={copy}><Icon name="link" /><span aria-live="polite">{outcome || label}</span></button>
