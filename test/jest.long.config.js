import base from '../jest.config.js';
import { LONG_TESTS } from './tiers.js';

/**
 * `npm run test:long`
 * @type {import('jest').Config}
 */
export default {
  ...base,
  rootDir: '..',
  testMatch: LONG_TESTS.map((name) => `**/${name}.test.ts`),
  testPathIgnorePatterns: [],
};
