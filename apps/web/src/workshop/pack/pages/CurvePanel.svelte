<!-- A pack's difficulty, and the controls that measure, tune and generate its levels. -->
<script lang="ts">
  import { parseCount } from '@campus/input';
  import { BOTS, type BotName } from '@campus/match3-engine';
  import { check } from '../../../storage/store.svelte';
  import Field from '../../../ui/Field.svelte';
  import Collapsible from '../../../ui/Collapsible.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import ParsedField from '../../fields/ParsedField.svelte';
  import { commandOf, readRate, readSkill, setup } from '../../playtest/setup';
  import SetupFields from '../../playtest/SetupFields.svelte';
  import { followingCurve, suggestedCurve, withRates } from '../curve';
  import type { CurvePoint } from '../measures';
  import { PackOperation, unmeasuredIn } from '../operation.svelte';
  import { packFileOf, type DraftPack, type Player } from '../pack';
  import type { PackEditor } from '../pack-editor.svelte';
  import CurveChart from './CurveChart.svelte';

  const { editor, pack, points }: { editor: PackEditor; pack: DraftPack; points: readonly CurvePoint[] } = $props();
  const MOST_GENERATED = 500;
  const SKILL = 'a skill';

  const { player, levels } = $derived(pack);
  const settings = $derived({ ...setup.current, player });
  const isBusy = $derived(editor.operation?.isRunning ?? false);
  const unmeasured = $derived(unmeasuredIn(pack, settings).length);
  const hasCurve = $derived(levels.some(({ winRate }) => winRate !== null));
  let takesTouch = $state(false);
  let typed = $state({ count: '5', rate: '' });
  let problem = $derived((void typed.count, void typed.rate, ''));

  function start(begin: () => PackOperation) {
    if (isBusy) return;
    editor.message = '';
    editor.operation = begin();
  }

  function generate() {
    try {
      const count = check.integer('The count', parseCount(check, 'The count', typed.count, 1), 1, MOST_GENERATED);
      const rate = readRate(typed.rate.trim());
      start(() =>
        PackOperation.generate(editor, settings, rate ? Array<number>(count).fill(rate) : followingCurve(pack, count)),
      );
    } catch (error) {
      problem = (error as Error).message;
    }
  }

  function tune() {
    if (hasCurve) start(() => PackOperation.tune(editor, settings));
    else editor.message = 'No level has a wanted rate yet. Drag across the chart, or press Suggest a curve.';
  }

  const choose = (chosen: Player) => editor.edit('changing the player', (now) => ({ ...now, player: chosen }));

  const suggest = () => editor.edit('the suggested curve', (now) => withRates(now, suggestedCurve(now.levels.length)));
</script>

<section class="panel" aria-label="Difficulty">
  <div class="chart">
    {#if levels.length > 0}
      <CurveChart {editor} {points} {takesTouch} />
      <div class="row">
        <p class="caption">Drag on the chart to set the win rates that you want.</p>
        <button class="touch" aria-pressed={takesTouch} onclick={() => (takesTouch = !takesTouch)}>
          <Icon name="pencil" />Draw the curve
        </button>
        <button onclick={suggest}>Suggest a curve</button>
      </div>
    {:else}
      <p class="caption empty">This pack has no levels yet. Draw a new one, import some, or generate them.</p>
    {/if}
  </div>
  <div class="controls">
    <div class="pair">
      <button
        aria-disabled={isBusy || unmeasured === 0}
        onclick={() => unmeasured > 0 && start(() => PackOperation.measure(editor, settings))}
      >
        Measure{unmeasured > 0 ? ` ${unmeasured}` : ''}
      </button>
      <button class={{ primary: hasCurve }} aria-disabled={isBusy} onclick={tune}>Tune the pack</button>
    </div>
    <form class="generate" onsubmit={(event) => (event.preventDefault(), generate())}>
      <Field label="New levels" bind:value={typed.count} />
      <Field
        label="At win rate"
        placeholder="curve"
        help="Left empty, they go on from the curve."
        bind:value={typed.rate}
      />
      <button aria-disabled={isBusy}>Generate</button>
    </form>
    {#if problem}<p class="caption error" role="alert">{problem}</p>{/if}
    <div class="pair">
      <Field
        label="Player"
        choices={[...BOTS, SKILL]}
        disabled={isBusy}
        bind:value={
          () => (typeof player === 'number' ? SKILL : player),
          (name) => choose(name === SKILL ? 0.4 : (name as BotName))
        }
      />
      {#if typeof player === 'number'}
        <ParsedField
          label="Skill, from 0 to 1"
          text={String(player)}
          read={readSkill}
          oncommit={(skill) => choose(skill ?? 'greedy')}
        />
      {/if}
    </div>
    <Collapsible summary="Seed, attempts and the CLI" isNeeded={false}>
      <SetupFields command={commandOf(packFileOf(pack), settings)} />
      {#if unmeasured > 0}<p class="caption">Press Measure first: not every level has been measured so.</p>{/if}
    </Collapsible>
  </div>
</section>

<style>
  section {
    --control: 38px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px 16px;
    padding: 10px;
    font-size: 0.9rem;

    @media (width >= 800px) {
      grid-template-columns: minmax(0, 1fr) 300px;
    }
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .row {
    --control: 32px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;

    p {
      flex: auto;
    }
  }
  .touch {
    display: none;
  }
  @media (any-pointer: coarse) {
    .touch {
      display: inline-flex;
    }
    .row p {
      display: none;
    }
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .generate {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: end;
    gap: 6px;
  }
  .empty {
    padding: 1.5em 0;
    font-size: 1rem;
    text-align: center;
  }
</style>
