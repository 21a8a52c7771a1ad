import base from '../jest.config.js';

/** These start other processes, play the bundled games, or run many long or generated cases. */
const SLOW_FILES = [
  'cli/',
  'midlets/',
  'tools/',
  'jam/lifecycle',
  'jam/screens/phone-screens',
  'pack/commands',
  'script/guards',
  'states/schema',
];

/** Each Java fixture runs once, without the repeated runs that check its determinism. */
const SLOW_CASES = ['(jvm|suites)/\\S+ is the same', 'two handsets that take turns'];

/**
 * `npm run test:quick`: the fast tests of the runtime and the packer, which need no build of the command.
 * @type {import('jest').Config}
 */
export default {
  ...base,
  rootDir: '..',
  testPathIgnorePatterns: [...base.testPathIgnorePatterns, ...SLOW_FILES.map((path) => `<rootDir>/test/${path}`)],
  testNamePattern: `^(?!${SLOW_CASES.join('|')})`,
};
