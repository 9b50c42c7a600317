import { defineConfig } from 'vitest/config';

// The tests spawn the real binary, on machines of any speed.
export default defineConfig({ test: { testTimeout: 120_000 } });
