import { defineConfig } from 'vitest/config';

// The checks against recorded games run only when they are given the folder that holds them.
const real = Boolean(process.env.REAL_DATA);

export default defineConfig({
  resolve: { alias: { 'fieldpost/client': '/shared/client/index.ts' } },
  test: {
    include: [real ? 'test/real/**/*.check.ts' : 'test/**/*.test.ts'],
    globalSetup: 'test/support/setup.ts',
    testTimeout: real ? 600_000 : 60_000,
    hookTimeout: 120_000,
    // No module keeps state, and loading the AWS SDK afresh for each file would take most of the run.
    isolate: false,
    maxWorkers: 2,
    env: { AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' },
  },
});
