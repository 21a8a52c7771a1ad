import base from '../jest.config.js';

/** These start other processes, play the bundled games, or run many generated cases. */
const SLOW = ['cli/', 'midlets/', 'fuzz/', 'tools/', 'pack/(commands|tutorial|package)\\.test'];

/**
 * `npm run test:quick`: the tests of the runtime and the packer that need no build of the command.
 * @type {import('jest').Config}
 */
export default {
  ...base,
  rootDir: '..',
  testPathIgnorePatterns: [...base.testPathIgnorePatterns, ...SLOW.map((path) => `<rootDir>/test/${path}`)],
};
