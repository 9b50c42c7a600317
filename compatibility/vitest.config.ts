import { defineConfig } from 'vitest/config';

// The tests start Node and play whole batches, on machines of any speed. They change no module, so they may share the
// compiler and the engines.
export default defineConfig({ test: { testTimeout: 120_000, isolate: false } });
