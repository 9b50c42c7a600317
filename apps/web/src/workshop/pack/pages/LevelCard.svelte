<script lang="ts">
  import { parseCount, plural } from '@campus/input';
  import { playerOf } from '@campus/match3-engine';
  import { interval, percent, playerText, roughPercent, type Spike } from '@campus/reports';
  import { check } from '../../../storage/store.svelte';
  import { changedText } from '../../../ui/calendar';
  import Icon from '../../../ui/Icon.svelte';
  import { titleOf } from '../../draft/draft';
  import { hashOfDraft } from '../../library/drafts.svelte';
  import { cachedReview } from '../../draft/review';
  import ParsedField from '../../fields/ParsedField.svelte';
  import { rateText, readRate } from '../../playtest/setup';
  import { holdsFor, measures, optionsOf } from '../measures';
  import { copyOfEntry, withEntry, withEntryAt, type Entry, type Player } from '../pack';
  import type { PackEditor } from '../pack-editor.svelte';
  import Thumbnail, { whenNearViewport } from '../Thumbnail.svelte';

  interface Props {
    editor: PackEditor;
    entry: Entry;
    number: number;
    player: Player;
    spike: Spike | null | undefined;
    onmove: (index: number) => void;
    onremove: () => void;
  }

  const { editor, entry, number, player, spike, onmove, onremove }: Props = $props();
  const { id, draft, winRate, changedAt } = $derived(entry);
  const name = $derived(titleOf(draft));
  let isNear = $state(false);
  let hasFocus = $state(false);
  const reviewed = $derived(cachedReview(draft));
  const measure = $derived(measures.of(id));
  const holds = $derived(holdsFor(measure, draft, player));

  const note = $derived.by(() => {
    if (reviewed.mistakes.length > 0) return plural(reviewed.mistakes.length, 'mistake');
    if (spike) return `too ${spike}`;
    return holds && measure?.staleStars === draft.stars.join() ? 'stale stars' : null;
  });

  function duplicate() {
    const copy = copyOfEntry(entry);
    editor.edit(`copying ${name}`, (pack) => withEntryAt(pack, copy, number));
    editor.message = `Added ${copy.draft.name}.`;
  }

  const want = (wanted: number | null) =>
    editor.edit(`the wanted rate of ${name}`, (pack) => withEntry(pack, id, { winRate: wanted }));
</script>

<article
  class="panel"
  aria-label="{number}. {name}"
  onfocusin={() => (hasFocus = true)}
  onfocusout={({ currentTarget, relatedTarget }) => (hasFocus = currentTarget.contains(relatedTarget as Node))}
  {@attach whenNearViewport((near) => (isNear = near))}
>
  <a href={hashOfDraft(id)} title={name}>
    <span class="board">
      {#if isNear}<Thumbnail {draft} />{/if}
    </span>
    <b>{name}</b>
  </a>
  {#if isNear || hasFocus}
    {#if note}<em>{note}</em>{/if}
    <p>
      <span>{draft.endless ? 'endless' : `${draft[draft.budget]} ${draft.budget}`}</span>
      <span>{changedText(changedAt)}</span>
    </p>
    <div class="rates">
      {#if measure}
        {const { winRate: measured, attempts } = $derived(measure)}
        <span
          class={{ holds }}
          title="{percent(measured.value)} ({interval(measured)}) of {plural(attempts, 'attempt')} by {playerText(
            playerOf(optionsOf(measure.player)),
          )}"
        >
          {holds ? 'wins' : 'won'} <b>{roughPercent(measured.value)}%</b>{holds ? '' : ' before'}
        </span>
      {:else}
        <span>not measured</span>
      {/if}
      <ParsedField
        isBare
        label="Wanted win rate"
        placeholder="want"
        text={rateText(winRate)}
        read={readRate}
        oncommit={want}
      />
    </div>
    <div class="actions">
      <ParsedField
        isBare
        label="Place in the pack"
        text={String(number)}
        read={(text) => parseCount(check, 'The place', text, 1)}
        oncommit={(place) => onmove(place - 1)}
      />
      <button aria-label="Duplicate" title="Duplicate" onclick={duplicate}><Icon name="copy" /></button>
      <button aria-label="Delete" title="Delete" onclick={onremove}><Icon name="trash" /></button>
    </div>
  {/if}
</article>

<style>
  article {
    --control: 30px;
    position: absolute;
    inset: 0;
    content-visibility: auto;
    display: grid;
    grid-template: auto 18px 30px 30px / minmax(0, 1fr);
    gap: 3px;
    padding: 6px;
    box-shadow: none;
    font-size: 13px;

    :global(input) {
      min-height: 30px;
      padding: 0;
      text-align: center;
    }
  }
  a {
    display: grid;
    gap: 3px;
    border-radius: 8px;
    color: inherit;
    text-decoration: none;

    b {
      overflow: hidden;
      font-size: 14px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    &:hover b {
      color: var(--gold);
    }
  }
  .board {
    position: relative;
    aspect-ratio: 1;
    contain: strict;
  }
  em {
    position: absolute;
    inset: 4px 4px auto auto;
    padding: 1px 7px;
    border-radius: 9px;
    background: var(--danger);
    color: #2d0a06;
    font-size: 12px;
    font-style: normal;
    font-weight: 800;
  }
  p {
    display: flex;
    justify-content: space-between;
    gap: 4px;
    overflow: hidden;
    color: var(--muted);
    font-size: 12px;
    white-space: nowrap;
  }
  .rates,
  .actions {
    display: grid;
    align-items: center;
    gap: 4px;
  }
  .rates {
    grid-template-columns: minmax(0, 1fr) 50px;
    color: var(--muted);
    line-height: 1;

    :global(input) {
      color: var(--series-2);
    }
  }
  .holds b {
    color: var(--series-1);
    font-size: 16px;
  }
  .actions {
    grid-template-columns: 50px 1fr 1fr;
  }
  button {
    padding: 0;
  }
</style>
