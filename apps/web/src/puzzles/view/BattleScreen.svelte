<script lang="ts">
  import { previewMove, tagOf, type Side } from '@campus/battle';
  import type { Move } from '@campus/match3-engine';
  import type { Aim, Match3Board } from '@campus/match3-view/board';
  import type { Snippet } from 'svelte';
  import { preferences } from '../../storage/preferences';
  import { AbilityPicker } from '../game/ability-picker.svelte';
  import type { Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import { help } from '../help/help.svelte';
  import { paysCoins } from '../help/rule-topics';
  import type { Tips } from '../help/tips.svelte';
  import BattleBoard from './BattleBoard.svelte';
  import BossBanner from './BossBanner.svelte';
  import CharmBar from './CharmBar.svelte';
  import CoinCounter from './CoinCounter.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import StatusBar from './StatusBar.svelte';
  import TeamRow from './unit/TeamRow.svelte';
  import UnitPanel from './unit/UnitPanel.svelte';

  interface Props {
    scene: Scene;
    /** Without one, the battle is only watched. */
    player?: { session: Session; tips: Tips; coach: Snippet<[Aim, AbilityPicker]> };
    isFrozen: boolean;
    /** Lies over the board. */
    overlay?: Snippet | undefined;
    best?: number | undefined;
    /** The controls. */
    children: Snippet;
  }

  const { scene, player, isFrozen, overlay, best, children }: Props = $props();

  const { rows, cols } = $derived(scene.battle.puzzle.board);
  const hasCoins = $derived(paysCoins(scene.battle.encounter));
  const canPlay = $derived(Boolean(player?.session.isPlayersTurn) && !isFrozen);
  let board = $state.raw<Match3Board>();
  let aim = $state.raw<Aim>({ picked: null, aimed: null });
  const onswap = (move: Move) => player?.session.swap(move) && player.tips.dismiss();
  const abilityPicker = new AbilityPicker(
    () => scene.battle,
    (lane, target) => player?.session.useAbility(lane, target),
  );
  const preview = $derived(canPlay && aim.aimed ? previewMove(scene.battle, aim.aimed) : undefined);

  const isOpening = $derived(
    player?.session.isBusy === false &&
      !player.session.hint &&
      !aim.picked &&
      abilityPicker.lane === null &&
      scene.battle.actions.length === 0,
  );

  $effect.pre(() => {
    help.encounter = scene.battle.encounter;
    help.recipe = scene.bout;
    return () => (help.encounter = help.recipe = undefined);
  });
  // The screen outlives a game, since building it anew would stall the page. A choice made in one game must not.
  $effect.pre(() => {
    void scene;
    abilityPicker.cancel();
  });
  // One thing is chosen at a time, and the later choice wins.
  $effect.pre(() => {
    if (abilityPicker.lane !== null) board?.cancel();
  });
  $effect(() => {
    if (!canPlay || aim.picked) abilityPicker.cancel();
  });

  function pressKey(event: KeyboardEvent) {
    const { key, code, repeat, altKey, ctrlKey, metaKey } = event;
    if (key === 'Escape') abilityPicker.cancel();
    // Some layouts have other signs on the digits' keys.
    const digit = /^(?:Digit)?([1-3])$/.exec(/^\d$/.test(key) ? key : code)?.[1];
    if (!digit || !canPlay || repeat || altKey || ctrlKey || metaKey || scene.battle.encounter.mana === null) return;
    event.preventDefault();
    abilityPicker.pressKey(Number(digit) - 1);
  }

  const held: Animation[] = [];

  // Asking about animations lays the page out, so it gets a task of its own.
  function freezeAnimations(arena: HTMLElement) {
    const freeze = () => {
      const running = arena.getAnimations({ subtree: true }).filter(({ playState }) => playState === 'running');
      running.forEach((animation) => animation.pause());
      held.push(...running);
    };
    const thaw = () => held.splice(0).forEach((animation) => animation.playState === 'paused' && animation.play());
    // On a slow device the last gems may still be on their way as the result comes up.
    const timer = setTimeout(isFrozen && scene.battle.turn ? freeze : thaw);
    return () => clearTimeout(timer);
  }
</script>

<svelte:window onkeydown={pressKey} />

<main
  class={['battle', { hasInventory: scene.hasCharms || hasCoins, isNarrow: rows / cols > 7 / 9 }]}
  style:--rows={rows}
  style:--columns={cols}
  style:--ms="{1 / preferences.current.speed}ms"
>
  <div class="scoreboard">
    <Scoreboard {scene} {best} isPaused={overlay !== undefined} />
    {#if scene.hasCharms || hasCoins}
      <div class="inventory">
        {#if scene.hasCharms}<CharmBar {scene} />{/if}
        {#if hasCoins}<CoinCounter {scene} />{/if}
      </div>
    {/if}
  </div>
  <div class="arena" {@attach freezeAnimations}>
    <TeamRow side="player" {scene} {preview} {abilityPicker} {canPlay} />
    <TeamRow side="computer" {scene} {preview} {abilityPicker} {canPlay} />
    <BattleBoard {scene} session={player?.session} bind:board bind:aim {onswap} {canPlay} {preview} {overlay}>
      <BossBanner {scene} {isOpening} />
    </BattleBoard>
  </div>
  <div class="notes panel">
    {@render player?.coach(aim, abilityPicker)}
    <StatusBar log={scene.log} />
  </div>
  <section class="controls" aria-label="Controls">{@render children()}</section>
  {@render unitPanels('player', 'About your characters')}
  {@render unitPanels('computer', 'About the enemies')}
</main>

{#snippet unitPanels(side: Side, label: string)}
  <section class="unit-panels" aria-label={label} style:grid-area={side}>
    {#each scene.teams[side] as fighter, lane (lane)}<UnitPanel {fighter} tag={tagOf(side, lane)} />{/each}
  </section>
{/snippet}

<style>
  /* Registered, these are worked out once, and not again by every element that uses them. */
  @property --cell {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }
  @property --scale {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }
  @property --card-width {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }
  @property --card-height {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  /*
   * Every length of the arena comes from one cell, so units stand over their columns and tiles know how far to fly.
   * A layout says how much room the arena has: this one is a single column.
   */
  main {
    --gap: clamp(2px, 0.8dvh, 10px);
    --control: clamp(32px, 5.6dvh, 46px);
    --scoreboard: 32px;
    --notes: clamp(112px, 15dvh, 150px);
    --room-width: calc(100vw - 8px);
    --room-height: calc(100dvh - var(--menu) - var(--scoreboard) - var(--notes) - var(--control) - 7 * var(--gap));
    --least-card: max(50px, 0.11 * var(--room-height));
    /* Over nine columns, the two rows of cards take at least the height of 4.2 cells. */
    --cell: min(
      var(--room-width) / var(--columns),
      var(--room-height) / (var(--rows) + 4.2 * clamp(2 / 3, var(--columns) / 9, 1)),
      (var(--room-height) - 2 * var(--least-card)) / var(--rows)
    );
    --board-height: max(var(--rows) * var(--cell), 120px);
    --card-width: calc(max(var(--columns) * var(--cell), var(--least-width, 0px)) / 3);
    --card-height: min((var(--room-height) - var(--board-height)) / 2, 1.133 * var(--card-width));
    /* What is written in the arena is sized by this, which on a board of nine columns is a cell. */
    --scale: min(var(--card-width) / 3, var(--card-height) / 2.1);
    display: grid;
    grid-template: 'scoreboard' var(--scoreboard) 'arena' auto 'notes' minmax(0, 1fr) 'controls' auto / max(
        3 * var(--card-width),
        min(var(--room-width), 420px)
      );
    justify-content: center;
    gap: var(--gap);
    min-height: 0;
    padding: var(--gap) 0;
    font-size: clamp(12px, min(3.4vw, 2dvh), 22px);
    overflow-wrap: break-word;
    user-select: none;
  }
  /* Its lanes are too narrow for cards, which then reach out on both sides. */
  .isNarrow {
    --least-width: min(var(--room-width), max(312px, 0.66 * var(--room-height)));
  }
  .hasInventory {
    --scoreboard: 60px;
  }
  .scoreboard {
    display: flex;
    flex-direction: column;
    grid-area: scoreboard;
    gap: 2px;
    min-width: 0;
  }
  .inventory {
    display: flex;
    gap: 2px;
  }
  .arena {
    display: grid;
    grid-area: arena;
    grid-template-columns: calc(3 * var(--card-width));
    place-self: center;
    gap: var(--gap);
  }
  .notes {
    display: flex;
    flex-direction: column;
    grid-area: notes;
    min-height: 0;
    border-radius: 10px;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    grid-area: controls;
    gap: var(--gap);
    font-size: max(13px, 1em);

    :global(button) {
      flex: auto;
      gap: 0.3em;
      padding: 0 0.3em;
    }
  }

  /* Only a wide window has room for them. Elsewhere a press on a card opens one. */
  .unit-panels {
    --portrait: min(32cqh, 40cqw);
    --lines: 1;
    --ability-lines: 2;
    display: none;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--gap);
    container-type: size;
  }

  /* The arena, and one column beside it. */
  @media (width >= 600px) and (aspect-ratio >= 1.1) {
    main {
      --side: 256px;
      --room-width: calc(100vw - var(--side) - 24px);
      --room-height: calc(100dvh - var(--menu) - 4 * var(--gap) - 2px);
      grid-template:
        'arena scoreboard' auto 'arena notes' minmax(0, 1fr) 'arena controls' auto /
        auto minmax(var(--side), 420px);
      column-gap: 10px;
      padding-inline: 6px;
      font-size: clamp(12px, min(1.6vw, 2.7dvh), 17px);
    }
  }
  /* In a low window the menu moves over that column, and leaves the arena the whole height. */
  @media (width >= 600px) and (height < 440px) {
    main {
      --side: 290px;
      --room-height: calc(100dvh - 4 * var(--gap) - 2px);
      grid-template-areas: 'arena .' 'arena scoreboard' 'arena notes' 'arena controls';
      grid-template-rows: calc(var(--menu) - var(--gap)) auto minmax(0, 1fr) auto;
      grid-template-columns: auto minmax(var(--side), 1fr);
      margin-top: calc(-1 * var(--menu));
    }
    :global(header:has(+ .battle)) {
      justify-self: end;
      width: 300px;
      border-bottom-left-radius: 10px;
    }
  }
  /* A column on either side, with each team's full portraits. */
  @media (width >= 1100px) and (height >= 560px) and (aspect-ratio >= 1.45) {
    main {
      --side: 310px;
      --room-width: calc(100vw - 2 * var(--side) - 56px);
      grid-template:
        'player arena computer' minmax(0, 1fr) 'scoreboard arena notes' minmax(min-content, 22dvh)
        'controls arena notes' auto /
        minmax(var(--side), 24em) auto minmax(var(--side), 24em);
      column-gap: 16px;
      padding-inline: 12px;
      font-size: clamp(13px, min(1.1vw, 2.15dvh), 30px);
    }
    .unit-panels {
      display: grid;
    }
  }
</style>
