import { common } from './jest.config.js';

/** What only a whole browser can show: outages, deploys under an open tab, offline use, accessibility and bytes. */
export default {
  ...common,
  maxWorkers: 1,
  testTimeout: 120_000,
  globalSetup: '<rootDir>/tests/support/start-shared-site.ts',
  globalTeardown: '<rootDir>/tests/support/stop-shared-site.ts',
  testMatch: ['<rootDir>/tests/browser/*.test.ts'],
};
