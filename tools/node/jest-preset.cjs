/** With `"jest": { "preset": "jamjar" }` in its package.json, a suite's tests and sources can be TypeScript. */
module.exports = {
  transform: { '\\.ts$': require.resolve('./jest-transform.cjs') },
  // A test may play minutes of a game.
  testTimeout: 60_000,
};
