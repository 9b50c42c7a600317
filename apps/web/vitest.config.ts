import { VITEST_SETTINGS } from '@campus/testing';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

// The tests of flow logic, which lie beside it. Those in test/ need a browser.
export default defineConfig({
  plugins: [svelte()],
  resolve: { conditions: ['browser'] },
  test: { ...VITEST_SETTINGS, include: ['src/**/*.test.ts'], environment: 'jsdom', setupFiles: 'test/tabs.ts' },
});
