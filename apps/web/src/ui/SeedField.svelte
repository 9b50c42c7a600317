<!-- Spaces around a typed seed are dropped. A seed from a link or a save stays exactly as it is until it is edited. -->
<script lang="ts">
  import Field from './Field.svelte';
  import { spelledOut, typedSeed } from './seed-text';

  interface Props {
    seed: string;
    placeholder?: string;
    error?: string | undefined;
  }

  let { seed = $bindable(), placeholder, error }: Props = $props();
  /** The field keeps a last space, since another word may follow. */
  let typed = $state('');
  const spelled = $derived(spelledOut(seed));

  function type(text: string): void {
    typed = text;
    seed = typedSeed(text);
  }
</script>

<Field
  label="Seed"
  {placeholder}
  {error}
  note={spelled === seed ? undefined : `This seed is “${spelled}”. What cannot be seen changes the games too.`}
  bind:value={() => (typedSeed(typed) === seed ? typed : seed), type}
/>
