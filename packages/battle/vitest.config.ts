import { defineConfig } from 'vitest/config';

// Property tests play thousands of games, on machines of any speed.
export default defineConfig({ test: { testTimeout: 120_000 } });
