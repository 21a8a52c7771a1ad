import base from '../jest.config.js';

/**
 * `npm run test:java`. These tests need a JDK and ecj, and fail without them.
 * @type {import('jest').Config}
 */
export default { ...base, rootDir: '..', roots: ['<rootDir>/test/java'], testPathIgnorePatterns: [] };
