import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

// The tests of flow logic, which lie beside it. Those in test/ need a browser.
export default defineConfig({
  plugins: [svelte()],
  resolve: { conditions: ['browser'] },
  test: { include: ['src/**/*.test.ts'], environment: 'jsdom', setupFiles: 'test/tabs.ts', testTimeout: 120_000 },
});
