/** These ship only ES modules, so Jest must compile them. */
const moduleOnly =
  'file-type|strtok3|token-types|uint8array-extras|@tokenizer|@borewit|jose|nanoid|otpauth|@noble|jschardet';

export const common = {
  transform: {
    '\\.(tsx?|m?js)$': ['@swc/jest', { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } }],
  },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${moduleOnly})/)`],
  modulePathIgnorePatterns: ['<rootDir>/.data', '<rootDir>/.copies', '<rootDir>/dist'],
};

export default {
  // Each worker has a backend of its own.
  maxWorkers: 2,
  testTimeout: 60_000,
  projects: [
    {
      ...common,
      displayName: 'unit',
      testEnvironment: '<rootDir>/shared/checks/browser-environment.js',
      setupFilesAfterEnv: ['<rootDir>/shared/checks/browser-setup.js'],
      testMatch: ['<rootDir>/{shared,shell,mfe-*}/src/**/*.test.ts?(x)'],
      testPathIgnorePatterns: ['\\.backend\\.test\\.'],
    },
    {
      ...common,
      displayName: 'backend',
      globalSetup: '<rootDir>/supabase/tests/support/start-backend.js',
      globalTeardown: '<rootDir>/supabase/tests/support/stop-backend.js',
      testMatch: ['<rootDir>/supabase/tests/**/*.test.ts', '<rootDir>/**/*.backend.test.ts?(x)'],
      testPathIgnorePatterns: ['\\.race\\.test\\.', '/node_modules/'],
    },
    {
      ...common,
      displayName: 'server',
      testMatch: [
        '<rootDir>/platform/src/**/*.test.ts',
        '<rootDir>/platform/tests/*.test.ts',
        '<rootDir>/shared/checks/*.test.ts',
      ],
      testPathIgnorePatterns: ['\\.backend\\.test\\.'],
    },
  ],
};
