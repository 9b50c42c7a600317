<!-- A button that asks for files. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    /** The kinds of file offered: JSON by default, and any if empty. */
    accept?: string;
    multiple?: boolean;
    /** The id of what tells how it went. */
    describedBy?: string;
    onopen: (files: File[]) => void;
  }

  const { label, accept = '.json,.jsonc,application/json', multiple = false, describedBy, onopen }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (files.length > 0) onopen(files);
  }
</script>

<label class="button">
  <Icon name="upload" />{label}
  <input class="unseen" type="file" {accept} aria-describedby={describedBy} {multiple} {onchange} />
</label>

<style>
  label {
    position: relative;

    &:has(:focus-visible) {
      outline: 3px solid #fff;
    }
  }
</style>
