<!-- Every boss that a new run may meet, by realm. -->
<script lang="ts">
  import { NEWEST_EDITION, REALMS } from '@campus/battle';
  import { bossPictureOf } from '../pictures';

  const bosses = NEWEST_EDITION.foes.filter(({ kind }) => kind === 'boss');
</script>

<section class="panel" aria-label="Bosses: each run meets one in each realm">
  {#each REALMS as { name }, realm (name)}
    {const own = bosses.filter((boss) => boss.realm === realm)}
    <div style:flex-grow={own.length}>
      <p><b>{name}</b> ends with one of these</p>
      <ul>
        {#each own as boss (boss.id)}
          <li title={boss.advice}>
            <img src={bossPictureOf(NEWEST_EDITION, boss)} alt="" loading="lazy" />{boss.name}
          </li>
        {/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 1.6em;
    padding: 0.6em 0.9em;
    font-size: max(12px, 0.9em);
  }
  p {
    margin-bottom: 0.3em;
    color: var(--muted);
  }
  b {
    color: var(--gold);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    width: 9.6em;
    line-height: 1.1;
  }
  img {
    flex: none;
    width: 3.2em;
    height: 3.2em;
    border: 2px solid #ff6a5c;
    border-radius: 50%;
  }
</style>
