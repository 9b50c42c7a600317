<!-- A number of coins. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import { emblemOf } from '../art/pictures';

  const { count }: { count: number } = $props();
</script>

<span>
  <img src={emblemOf('coins')} alt="" />{grouped(count)}<i class="unseen">{count === 1 ? ' coin' : ' coins'}</i>
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  img {
    width: 1.35em;
    height: 1.35em;
  }
</style>
