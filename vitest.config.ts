import { defineConfig } from 'vitest/config';

const LONG_TESTS = 'test/**/*.long.test.ts';

// Naming a long test's file runs it too.
const isLong = process.env.GHOSTLINE_TESTS === 'long' || process.argv.some((arg) => /\.long\b/.test(arg));

export default defineConfig({
  test: {
    include: [isLong ? LONG_TESTS : 'test/**/*.test.ts'],
    exclude: isLong ? [] : [LONG_TESTS],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/setup.ts',
    // No game that a test starts may search a real network for servers.
    env: { GHOSTLINE_DISCOVERY_ADDRESS: '127.255.255.255' },
    // Tests in real Godot mostly wait, so more workers than cores still pay.
    maxWorkers: 4,
    testTimeout: isLong ? 600_000 : 120_000,
    hookTimeout: isLong ? 600_000 : 180_000,
  },
});
