import { defineConfig } from 'vitest/config';

// The tests start Node and play whole batches, on machines of any speed.
export default defineConfig({ test: { testTimeout: 120_000 } });
