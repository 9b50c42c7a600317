<!-- Finds the day that the address means. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { today } from '../../ui/calendar';
  import ErrorPage from '../../ui/ErrorPage.svelte';
  import { router } from '../../ui/router.svelte';
  import DayScreen from './DayScreen.svelte';
  import { hashOfDay, problemWith } from './days';
  import { attempts, underWay } from './saves';

  /** An address with no day means today, but a reload after midnight returns to the attempt under way. */
  const day = $derived(
    router.query.day ?? untrack(() => underWay().find((each) => each.day === router.memory?.day)?.day ?? today()),
  );
  /** A day that has been opened stays open, for whoever then travels west. */
  const problem = $derived(attempts.saved.some(({ key }) => key === day) ? null : problemWith(day, today()));

  $effect(() => router.remember({ day }));
</script>

{#if problem}
  <ErrorPage title="No level for this day">
    {problem}
    {#snippet action()}<a class="button primary" href={hashOfDay(today())}>Play today’s level</a>{/snippet}
  </ErrorPage>
{:else}
  {#key day}<DayScreen {day} />{/key}
{/if}
