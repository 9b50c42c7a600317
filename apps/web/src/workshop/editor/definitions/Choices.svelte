<!-- Any of a few things, kept in the order in which they were chosen. -->
<script lang="ts" generics="Item extends string">
  interface Props {
    title: string;
    choices: readonly Item[];
    value: readonly Item[];
    nameOf: (item: Item) => string;
  }

  let { title, choices, value = $bindable(), nameOf }: Props = $props();
  const id = $props.id();

  const toggle = (item: Item) =>
    (value = value.includes(item) ? value.filter((each) => each !== item) : [...value, item]);
</script>

<div role="group" aria-labelledby={id}>
  <p {id}>{title}</p>
  {#each new Set([...choices, ...value]) as item (item)}
    <button type="button" aria-pressed={value.includes(item)} onclick={() => toggle(item)}>{nameOf(item)}</button>
  {/each}
</div>

<style>
  div {
    --control: 30px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: 0.8rem;
  }
  p {
    flex: 100%;
    color: var(--muted);
  }
  button {
    padding: 0 0.6em;
  }
</style>
