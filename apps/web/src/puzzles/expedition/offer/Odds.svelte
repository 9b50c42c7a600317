<!-- What is stated of a risk: the chance and the kind of each outcome. -->
<script lang="ts">
  import { oddsOf, type Edition, type Risk } from '@campus/battle';
  import unknown from '../../art/sites/event.svg';

  const { edition, risk }: { edition: Edition; risk: Risk } = $props();
</script>

<div class="odds">
  <img src={unknown} alt="" />
  <span class="bar" style:--good="{risk.percent}%"></span>
  {#each oddsOf(edition, risk) as { percent, lines }, i (i)}
    <p class={{ isBad: i > 0 }}>
      <b>{percent}%</b>
      <span>
        {#each lines as line (line)}<span>{line}</span>{/each}
      </span>
    </p>
  {/each}
</div>

<style>
  .odds {
    display: grid;
    gap: 0.4em;
  }
  img {
    display: none;
    justify-self: center;
    width: 5.4em;
    margin-bottom: 0.3em;

    @container prize (width > 0) {
      display: block;
    }
  }
  .bar {
    height: 0.6em;
    border-radius: 0.3em;
    background: linear-gradient(to right, #4fd67a calc(var(--good) - 1px), #0000 0 calc(var(--good) + 1px), #e2574c 0);
  }
  p {
    display: grid;
    grid-template-columns: 3.2em minmax(0, 1fr);
    align-items: center;
    padding: 0.3em 0.6em;
    border-radius: 8px;
    background: #4fd67a1a;

    > span {
      display: grid;
    }
  }
  b {
    color: #7fe6a2;
    font-size: 1.25em;
  }
  .isBad {
    background: #e2574c1f;

    b {
      color: var(--danger);
    }
  }
</style>
