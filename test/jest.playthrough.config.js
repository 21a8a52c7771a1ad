import base from '../jest.config.js';

/**
 * `npm run test:playthrough`: bots play each bundled game to its end, which takes several minutes.
 * @type {import('jest').Config}
 */
export default { ...base, rootDir: '..', testMatch: ['**/playthrough.test.ts'], testPathIgnorePatterns: [] };
