<!-- Says what to do while an ability is aimed, explains what is new or picked, and teaches a first battle. -->
<script lang="ts">
  import type { Aim } from '@campus/match3-view/board';
  import { untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { AbilityPicker } from '../game/ability-picker.svelte';
  import type { Session } from '../game/session.svelte';
  import { aimingAdvice, holdsTipsBack, isTutorial, lessonOf, type Tips } from './tips.svelte';
  import TopicPicture from './TopicPicture.svelte';
  import { topicAt } from './topics';

  interface Props {
    session: Session;
    tips: Tips;
    aim: Aim;
    abilityPicker: AbilityPicker;
  }

  const { session, tips, aim, abilityPicker }: Props = $props();
  const { scene } = $derived(session);
  const { battle } = $derived(scene);
  const isTeaching = $derived(isTutorial(scene, tips.isNewcomer));

  const { picked, aimed } = $derived(aim);
  const asked = $derived(
    [aimed && topicAt(battle, aimed.from, aimed.to), picked && topicAt(battle, picked)].find(
      (each) => each && !each.isCommon,
    ),
  );
  const topic = $derived(asked ?? tips.shown);
  const lesson = $derived(isTeaching && session.isPlayersTurn ? lessonOf(scene) : undefined);

  $effect(() => {
    void session;
    return () => tips.withdraw();
  });
  $effect(() => {
    void battle;
    untrack(() => {
      if (isTeaching && !battle.turn) tips.finishLessons();
      else if (!isTeaching || !holdsTipsBack(scene)) tips.lookAt(battle);
    });
  });
  $effect(() => {
    if (isTeaching && battle.moves === 0) void untrack(() => session.showHint());
  });

  function dismiss() {
    tips.dismiss();
    tips.lookAt(battle);
  }
</script>

<div aria-live="polite">
  {#if abilityPicker.refusal}
    <div role="note"><p>{abilityPicker.refusal}</p></div>
  {:else if abilityPicker.lane !== null}
    <div role="note"><p>{aimingAdvice(battle.teams.player[abilityPicker.lane]!)}</p></div>
  {:else if topic}
    <div role="note">
      <TopicPicture {topic} isSmall />
      <p><b>{topic.name}.</b> {topic.text}</p>
      {#if !asked}<button aria-label="Dismiss the tip" title="Dismiss" onclick={dismiss}>
          <Icon name="close" />
        </button>{/if}
    </div>
  {:else if lesson}
    <div role="note"><p>{lesson}</p></div>
  {/if}
</div>

<style>
  [role='note'] {
    --control: 24px;
    --picture: 2.8em;
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin: -1px -1px 0;
    padding: 0.2em 2px 0.2em 0.5em;
    border: 2px solid var(--gold);
    border-radius: 10px;
    background: #2a2150;
    line-height: 1.1;
  }
  p {
    flex: 1;
    min-width: 0;
    padding-block: 0.1em;
  }
  b {
    color: var(--gold);
  }
  button {
    flex: none;
    width: 26px;
    padding: 0;
    border-radius: 8px;
  }
</style>
