<script lang="ts">
  import { grouped } from '@campus/input';
  import { createGame, LIMITS, type Rules } from '@campus/war-engine';
  import Field from '../ui/Field.svelte';
  import Icon from '../ui/Icon.svelte';
  import OpenButton from '../ui/OpenButton.svelte';
  import { attempt, readCount, readRules, RULE_FIELDS, RULE_KEYS } from '../war/rule-form';
  import RuleFields from '../war/RuleFields.svelte';
  import { experiment } from './experiment.svelte';
  import { setup } from './setup.svelte';

  let fileError = $state('');

  const games = $derived(readCount('Games', setup.games, 1, LIMITS.games));
  const seedError = $derived(setup.seed ? undefined : 'Give some text or a number.');
  const ruleSets = $derived(
    [setup.first, ...(setup.isComparing ? [setup.second] : [])].map((texts) => readRules(texts).rules),
  );
  const p1Holds = $derived(setup.p1Holds.trim() || undefined);
  const holdsError = $derived(
    ruleSets.map((rules) => rules && attempt(() => createGame({ seed: 0, rules, p1Holds })).error).find(Boolean),
  );

  /** Names a rule set by what sets it apart from the other. */
  function nameOf(rules: Rules, index: number): string {
    const differing = RULE_KEYS.filter((key) => ruleSets.some((other) => other?.[key] !== rules[key]));
    const details = differing.map((key) =>
      RULE_FIELDS[key].choices ? rules[key] : `${RULE_FIELDS[key].label.toLowerCase()} ${rules[key]}`,
    );
    return `${'AB'[index]}${details.length > 0 && details.length < 3 ? `: ${details.join(', ')}` : ''}`;
  }

  function run(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const mistake = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    if (mistake) return mistake.focus();
    const shared = { games: games.value!, seed: setup.seed, p1Holds };
    void experiment.run(ruleSets.map((rules, i) => ({ name: nameOf(rules!, i), options: { ...shared, rules } })));
  }

  function open(files: File[]) {
    fileError = '';
    experiment.open(files).catch((error: Error) => (fileError = error.message));
  }
</script>

<form class="panel" onsubmit={run} novalidate>
  <div class="pair">
    <Field label="Games" bind:value={setup.games} error={games.error} />
    <Field label="Seed" bind:value={setup.seed} error={seedError} />
  </div>
  <Field label="Player 1 holds" placeholder="half the deck, at random" bind:value={setup.p1Holds} error={holdsError} />
  <RuleFields legend={setup.isComparing ? 'Rules A' : 'House rules'} bind:texts={setup.first} />
  <label class="compare"><input type="checkbox" bind:checked={setup.isComparing} />Compare with other rules</label>
  {#if setup.isComparing}<RuleFields legend="Rules B" bind:texts={setup.second} />{/if}

  <div class="pair">
    <button class="primary"><Icon name="play" />Run</button>
    <button type="button" aria-disabled={!experiment.isRunning} onclick={() => experiment.cancel()}>Cancel</button>
  </div>
  {#if experiment.isRunning}
    <label class="note">
      <progress value={experiment.played} max={experiment.planned}></progress>
      {grouped(experiment.played)} of {grouped(experiment.planned)} games
    </label>
  {/if}
  <p class="note" role="status">{experiment.status}</p>

  <OpenButton label="Open a summary…" multiple describedBy="file-error" onopen={open} />
  <p id="file-error" class="note error" aria-live="polite">{fileError}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 16px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .compare {
    display: flex;
    align-items: center;
    gap: 8px;

    input {
      width: 20px;
      min-height: 28px;
      accent-color: var(--gold);
    }
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--gold);
  }
  .note {
    color: var(--muted);
    font-size: 0.85rem;
    overflow-wrap: anywhere;

    &:empty {
      margin-top: -10px;
    }
  }
  .error {
    color: var(--danger);
  }
</style>
