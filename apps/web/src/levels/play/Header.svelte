<script lang="ts">
  import MuteButton from '../../ui/MuteButton.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    title: string;
    exit: { name: string; hash: string };
    onrestart: () => void;
    onhelp: () => void;
  }

  const { title, exit, onrestart, onhelp }: Props = $props();
</script>

<header class="panel">
  <a class="button" href={exit.hash} aria-label={exit.name} title={exit.name}><Icon name="left" /></a>
  <h1 {title}>{title}</h1>
  <button aria-label="Start again" title="Start again" onclick={onrestart}><Icon name="undo" /></button>
  <MuteButton />
  <button aria-label="How to play" title="How to play" onclick={onhelp}><Icon name="help" /></button>
</header>

<style>
  header {
    --control: clamp(28px, 2.2em, 42px);
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.25em;

    > :global(:is(a, button)) {
      flex: none;
      width: var(--control);
      padding: 0;
    }
  }
  h1 {
    flex: 1;
    max-height: 2.4em;
    overflow: hidden;
    font-size: 1em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
