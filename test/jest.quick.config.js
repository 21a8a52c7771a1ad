import base from '../jest.config.js';

/** These start other processes, play the bundled games, or run many long or generated cases. */
const SLOW_FILES = [
  'cli/',
  'midlets/',
  'tools/',
  'jam/lifecycle',
  'jam/screens/phone-screens',
  'jam/stored-states',
  'pack/commands',
  'script/same-frames',
  'states/schema',
];

/**
 * `npm run test:quick`: the fast tests of the runtime and the packer, which need no build of the command.
 * @type {import('jest').Config}
 */
export default {
  ...base,
  rootDir: '..',
  testPathIgnorePatterns: [...base.testPathIgnorePatterns, ...SLOW_FILES.map((path) => `<rootDir>/test/${path}`)],
};
