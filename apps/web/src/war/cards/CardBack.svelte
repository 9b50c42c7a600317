<script lang="ts"></script>

<div class="back"></div>

<style>
  .back {
    aspect-ratio: 5 / 7;
    border-radius: 7% / 5%;
    background: url('./back.svg') center / 100% 100% var(--back, #24509c);
  }
</style>
