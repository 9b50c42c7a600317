<!-- The key of a control, which has it in `aria-keyshortcuts` too. A mouse is the best sign that there is a keyboard. -->
<script lang="ts">
  const { key }: { key: string | number } = $props();
</script>

<kbd aria-hidden="true" data-key={key}></kbd>

<style>
  kbd {
    position: relative;
    display: none;
    flex: none;
    min-width: 1.35em;
    padding: 0 0.25em;
    border: 1px solid #0d1024;
    border-bottom-width: 2px;
    border-radius: 0.3em;
    background: #fff;
    color: var(--night);
    font: inherit;
    font-weight: 800;
    line-height: 1.15;
    text-align: center;

    &::before {
      content: attr(data-key);
    }
    @media (any-pointer: fine) {
      display: inline-block;
    }
  }
</style>
