import { defineConfig } from 'vitest/config';

// The tests spawn the real binary, on machines of any speed. They mostly wait for it, so no core is kept spare.
export default defineConfig({ test: { testTimeout: 120_000, maxWorkers: '100%' } });
