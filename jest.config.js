import { LONG_TESTS } from './test/tiers.js';

/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // `npm run test:browser`, `test:java` and `test:long` run these.
  testPathIgnorePatterns: ['<rootDir>/test/(browser|java)/', ...LONG_TESTS.map((name) => `/${name}.test.ts$`)],
  transform: { '\\.(ts|js)$': '<rootDir>/tools/node/jest-transform.cjs' },
  // So that `jamjar` and `jamjar/midp` are the sources, and need no build.
  testEnvironmentOptions: { customExportConditions: ['jamjar-source', 'node', 'node-addons'] },
  // These packages ship only as ES modules, which jest cannot load untransformed.
  transformIgnorePatterns: [
    '/node_modules/(?!spessasynth_core|mpg123-decoder|@wasm-audio-decoders|@audio|stb-vorbis|fast-png|iobuffer|iconv-lite)',
  ],
  // Reading a global through jest's sandbox is hundreds of times slower than reading a local.
  sandboxInjectedGlobals: ['Math'],
  // By default jest leaves a processor idle, which on two of them doubles the time.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
