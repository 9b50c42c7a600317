<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    disabled?: boolean;
    /** Shown on hover. */
    help?: string;
    error?: string | undefined;
  }

  let { label, checked = $bindable(), disabled = false, help, error }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label title={help}>
    <input type="checkbox" bind:checked {disabled} aria-invalid={Boolean(error)} aria-describedby="{id}-error" />{label}
  </label>
  <p id="{id}-error" class="caption error" aria-live="polite">{error}</p>
</div>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  input {
    flex: none;
    width: 24px;
    min-height: 28px;
    accent-color: var(--gold);
  }
</style>
