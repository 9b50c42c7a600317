import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import subsetFont from 'subset-font';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** All that the app writes itself. Any other letter, such as one typed into a seed, comes from the system's font. */
const LETTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i))}·×–—‘’“”…−\u00a0`;

const trimFonts: Plugin = {
  name: 'trim-fonts',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      file.source = await subsetFont(Buffer.from(file.source), LETTERS, {
        targetFormat: 'woff2',
        keepFeatures: ['kern', 'tnum'],
        // Only a font menu reads it.
        dropTables: ['STAT'],
      });
    }
  },
};

/** A format's reader also gives its JSON Schema, whose descriptions the app never shows. */
const dropDescriptions: Plugin = {
  name: 'drop-descriptions',
  apply: 'build',
  enforce: 'pre',
  transform: (code) =>
    code.includes("'@campus/input/shape'") ? code.replace(/\babout\(\s*(['"])(?:\\.|(?!\1).)*\1/g, "about(''") : null,
};

const sourceOf = (name: string): string => fileURLToPath(import.meta.resolve(`../../packages/${name}/src/index.ts`));

export default defineConfig({
  // Relative addresses and hash routes let the build be served from any sub-path.
  base: './',
  // Any other path is a missing file, as on a static host.
  appType: 'mpa',
  resolve: {
    // An engine's build is one module, which no bundler splits. From its source, a battle loads nothing of playtests, and
    // the War table nothing of summaries or the checker.
    alias: { '@campus/match3-engine': sourceOf('match3-engine'), '@campus/war-engine': sourceOf('war-engine') },
  },
  build: {
    // Pictures stay files, so that a visitor loads only those on screen, and each only once.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The first load lists the files of every page, and digests do not compress. These are long enough to tell a file's versions apart.
    rolldownOptions: {
      output: { chunkFileNames: 'assets/[name]-[hash:7].js', assetFileNames: 'assets/[name]-[hash:5][extname]' },
    },
    license: { fileName: 'licenses.txt' },
  },
  worker: { format: 'es', plugins: () => [dropDescriptions] },
  plugins: [
    svelte(),
    dropDescriptions,
    trimFonts,
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      // Browsers look for a new version under the name that they know.
      filename: 'sw.ts',
      injectManifest: { globPatterns: ['**/*.{js,css,html,svg,woff2}'], rollupFormat: 'iife' },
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
