<!-- A two-headed Jack, Queen or King, around the origin. -->
<script lang="ts">
  const { letter, emblem }: { letter: string; emblem: string } = $props();
  const GOLD = '#e9b143';
  const SKIN = '#fbdcbc';
  const cloth = $derived({ J: '#2c8062', Q: '#74409c' }[letter] ?? '#2b59a8');
</script>

<rect x="-29" y="-57" width="58" height="114" rx="3" fill="#f8ebc9" />
{#each [0, 180] as turn (turn)}
  <g transform="rotate({turn})" stroke="#33243a" stroke-width="0.7" stroke-linejoin="round" stroke-linecap="round">
    {#if letter === 'Q'}
      <path d="M-9-42C-17-34-10-28-17-17H17C10-28 17-34 9-42z" fill="#a8542a" />
    {:else}
      <path d="M-9-42Q-13-33-12-26Q-9-23-6-26H6Q9-23 12-26Q13-33 9-42z" fill={letter === 'K' ? '#e6e3e0' : '#d9982f'} />
    {/if}
    <path d="M-27 0Q-26-17-8-21H8Q26-17 27 0z" fill="currentColor" />
    <path d="M-11-20-6 0H6L11-20z" fill={cloth} />
    <path d="M-15-19-10 0H-5L-9-21zM15-19 10 0H5L9-21z" fill={letter === 'K' ? '#fff' : GOLD} />
    <path d="M0-9 2.5-5 0-1-2.5-5z" fill={GOLD} />
    <path d="M-21-9v.1M-18-4v.1M-23-3v.1M17-12v.1M16-4v.1" stroke={GOLD} stroke-width="2" />
    <path d="M-4-26-6-20Q0-13 6-20L4-26z" fill={letter === 'J' ? '#fff' : SKIN} />
    <path d="M-8-42V-33Q-7-24 0-23Q7-24 8-33V-42z" fill={SKIN} />
    {#if letter === 'K'}
      <path d="M-8-32Q-9-19 0-13Q9-19 8-32Q5-27 0-30Q-5-27-8-32z" fill="#e6e3e0" />
      <path d="M-10-41-13-53-6-47 0-55 6-47 13-53 10-41z" fill={GOLD} />
      <circle cy="-45.5" r="1.8" fill="currentColor" />
      <path d="M20-17V-46L22-52 24-46V-17z" fill="#dfe8f3" />
      <path d="M17-18H27V-15H23.5V-6H20.5V-15H17z" fill={GOLD} />
    {:else if letter === 'Q'}
      <path d="M-9-41-11-50Q-6-43-4-51Q-2-46 0-54Q2-46 4-51Q6-43 11-50L9-41Q0-44-9-41z" fill={GOLD} />
      <path d="M22-8Q20-20 22-31M21-19Q26-20 26-25Q22-24 21-19" fill="#2c8062" stroke="#1f5e47" stroke-width="1.1" />
      <path d="M17.5-40 20-37.5 22-42 24-37.5 26.5-40Q27-30 22-30T17.5-40z" fill="#dd4560" />
    {:else}
      <path d="M1-47Q6-58 17-53Q12-46 1-47z" fill="#fff" />
      <path d="M-10-40Q-17-49-2-50Q13-50 10-40z" fill={cloth} />
      <path d="M-10-42H10V-39.5H-10z" fill={GOLD} />
      <path d="M21-4V-38H23V-4z" fill="#9a6430" />
      <path d="M22-51 25.5-41 22-36 18.5-41z" fill="#dfe8f3" />
    {/if}
    <circle cx="22" cy="-10" r="2.8" fill={SKIN} />
    <path d="M-5.5-37.3q2-1.2 3.7 0M5.5-37.3q-2-1.2-3.7 0M0-34l-1 3h1.5" fill="none" stroke-width="0.55" />
    <path d="M-3.5-35v.2M3.5-35v.2" stroke-width="1.7" />
    <path d="M-2-27.5q2 1.5 4 0" fill="none" stroke="#b9293a" stroke-width="1.1" />
    <path d={emblem} transform="translate(-21 -47) scale(0.52)" fill="currentColor" stroke="none" />
  </g>
{/each}
<path d="M-29-1.5h58v3h-58z" fill={GOLD} />
<rect x="-29" y="-57" width="58" height="114" rx="3" fill="none" stroke="#b98a2e" />
