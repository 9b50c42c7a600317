<script lang="ts"></script>

<!-- The picture on a joker, around the origin. -->
<g stroke="#33243a" stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
  <path d="M-12 16-27 32-13 30-12 44 0 33 12 44 13 30 27 32 12 16z" fill="#74409c" />
  <path d="M-5 20-12 44 0 33 12 44 5 20z" fill="#c22336" />
  <path d="M-15-6V6Q-13 23 0 25Q13 23 15 6V-6z" fill="#fbdcbc" />
  <path d="M-9-8Q-11-32 3-46Q3-28 10-8z" fill="#2c8062" />
  <path d="M-15-5Q-18-20-29-14Q-24-42 0-8z" fill="#c22336" />
  <path d="M15-5Q18-20 29-14Q24-42 0-8z" fill="#74409c" />
  <path d="M-16-8Q0-13 16-8V-3Q0-8-16-3z" fill="#e9b143" />
  <path d="M-10 4q3.5-4 7 0M10 4q-3.5-4-7 0" fill="none" stroke-width="1.4" />
  <path d="M-8 12Q0 16 8 12Q0 26-8 12z" fill="#fff" />
  <circle cy="9" r="2.6" fill="#c22336" />
  {#each ['-29 -12', '3 -47', '29 -12', '-27 33', '-12 45', '12 45', '27 33'] as bell (bell)}
    <circle transform="translate({bell})" r="3" fill="#e9b143" />
  {/each}
</g>
