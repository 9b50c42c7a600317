<!-- A number, passed on as it is typed, for the engine to refuse if it must. An empty field stands for the default. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    min: number;
    max: number;
    placeholder?: string;
    step?: 'any';
  }

  let { label, value = $bindable(), min, max, placeholder, step }: Props = $props();
  let input: HTMLInputElement;
  const typed = () => (input.value === '' && !input.validity.badInput ? undefined : input.valueAsNumber);

  // What is being typed, such as `0.`, stays while it means the same.
  $effect(() => {
    if (!Object.is(value, typed())) input.value = String(value ?? '');
  });
</script>

<label class="caption">
  {label}
  <input bind:this={input} type="number" {...{ min, max, step, placeholder }} oninput={() => (value = typed())} />
</label>

<style>
  input {
    color: var(--text);
    font-size: 0.9rem;
  }
  :invalid {
    border-color: var(--danger);
  }
</style>
