<!-- A number as people type it. It is taken on Enter or on leaving the field, so that 4 is not taken on the way to 40. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** The value as it is. */
    text: string;
    placeholder?: string;
    /** For a field whose place says what it is. A refusal is then told by the browser. */
    isBare?: boolean;
    /** Throws to refuse it. */
    read: (text: string) => Value;
    oncommit: (value: Value) => void;
  }

  const { label, text, placeholder, isBare = false, read, oncommit }: Props = $props();
  const id = $props.id();
  let error = $derived((void text, ''));

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.value === text && !error) return;
    try {
      const value = read(input.value.trim());
      error = '';
      oncommit(value);
      input.value = text;
    } catch (refusal) {
      error = (refusal as Error).message;
    }
    if (!isBare) return;
    input.setCustomValidity(error);
    input.reportValidity();
  }
</script>

<div>
  {#if !isBare}<label class="caption" for={id}>{label}</label>{/if}
  <input
    {id}
    value={text}
    {placeholder}
    aria-label={isBare ? label : undefined}
    title={isBare ? label : undefined}
    aria-invalid={Boolean(error)}
    inputmode="decimal"
    autocomplete="off"
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
    onchange={commit}
    onkeydown={(event) => event.key === 'Enter' && commit(event)}
  />
  {#if !isBare}<p class="caption error" aria-live="polite">{error}</p>{/if}
</div>
