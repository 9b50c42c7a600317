import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  // Relative addresses and hash routes let the build be served from any sub-path.
  base: './',
  // Any other path is a missing file, as on a static host.
  appType: 'mpa',
  build: {
    // Portraits stay files, so that a visitor loads only those on screen.
    assetsInlineLimit: (path) => /gems.(red|green|blue)/.test(path),
    license: { fileName: 'licenses.txt' },
  },
  plugins: [
    svelte(),
    VitePWA({
      injectRegister: 'script-defer',
      // An update waits until every tab is closed, so a running game never loses the files that it may still load.
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,woff2}'],
        clientsClaim: true,
        // All our routes are one page. The rest of the folder may be someone else's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Campuses and Puzzles',
        short_name: 'Campuses',
        theme_color: '#0d1024',
        background_color: '#0d1024',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
    }),
  ],
});
