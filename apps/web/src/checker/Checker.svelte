<script lang="ts">
  import { plural } from '@campus/input';
  import { untrack } from 'svelte';
  import Page from '../ui/Page.svelte';
  import { updates } from '../update/updates.svelte';
  import RuleFields from '../war/RuleFields.svelte';
  import { keepForm, LONGEST_KEPT, LONGEST_SHOWN, newForm, OPEN_RULES, readGame, sampleText, savedForm } from './form';
  import { LiveCheck, TextLoader } from './live-check.svelte';
  import TextPanel from './TextPanel.svelte';
  import VerdictPanel from './VerdictPanel.svelte';

  let form = $state(structuredClone(savedForm.current) ?? newForm());
  let textPanel: { goTo: (line: number) => void };
  const { options, errors, titleLines } = $derived(readGame(form.deal, form.rules));
  const check = new LiveCheck();
  const loader = new TextLoader((text) => (form.text = text));
  const whyUnchecked = $derived.by(() => {
    if (loader.refusal) return 'The last file or paste was refused. The cause is under the box.';
    return options ? undefined : 'The deal or a house rule has an error. It is marked beside its field.';
  });
  const hasText = $derived(/\S/.test(form.text));
  const id = $props.id();

  $effect(() => {
    const typed = $state.snapshot(form);
    untrack(() => keepForm(typed));
  });

  $effect(() =>
    updates.protect(() => Math.max(form.text.length, form.deal.length) > LONGEST_KEPT && 'the checker’s long text'),
  );

  $effect(() => (options && hasText && loader.isCurrent ? check.start({ text: form.text, options }) : undefined));

  function trySample(): void {
    form = newForm();
    loader.take(sampleText());
  }
</script>

<Page title="War checker">
  <div class="columns">
    <div class="work">
      <TextPanel bind:this={textPanel} text={form.text} {loader} onsample={trySample} />
      <VerdictPanel
        {check}
        {whyUnchecked}
        isOpening={loader.isOpening}
        onrecheck={loader.refusal && hasText ? () => loader.take(form.text) : undefined}
        ongoto={form.text.length > LONGEST_SHOWN ? undefined : (line) => textPanel.goTo(line)}
      />
    </div>
    <section class="panel game" aria-label="The game">
      <RuleFields
        legend="House rules"
        open={OPEN_RULES}
        conflicts={{ players: errors.players }}
        bind:texts={form.rules}
      />
      <fieldset>
        <legend>The deal, if you know it</legend>
        <label for={id}>A hand on each line, top card first</label>
        <textarea
          {id}
          bind:value={form.deal}
          rows="4"
          placeholder={['AS 10h K 7', 'QD 10c 2 Joker'].join('\n')}
          aria-invalid={Boolean(errors.deal)}
          aria-describedby="{id}-note"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"></textarea>
        <p id="{id}-note" class={{ error: errors.deal }} aria-live="polite">
          {#if errors.deal}
            {errors.deal}
          {:else if titleLines?.length}
            Skipped: {plural(titleLines.length, 'title line')}, from line {titleLines[0]}.
          {:else if !options?.hands}
            Without it, any even deal of the deck will do.
          {/if}
        </p>
      </fieldset>
    </section>
  </div>
</Page>

<style>
  .columns,
  .work,
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: clamp(8px, 2vw, 16px);
  }
  .columns {
    --code: ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;

    @media (width >= 820px) {
      grid-template-columns: minmax(0, 1fr) 330px;
    }
  }
  .game {
    padding: 16px;
  }
  textarea {
    font: 0.85rem/1.5 var(--code);
    resize: vertical;

    &[aria-invalid='true'] {
      border-color: var(--danger);
    }
  }
  label,
  p {
    color: var(--muted);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--danger);
  }
</style>
