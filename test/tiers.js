/** Bots that play whole games, and sweeps over many generated cases, every fixture or every handset. */
export const LONG_TESTS = [
  'playthrough',
  'cli/damage-sweep',
  'cli/kills',
  'fuzz/fuzz',
  'inspector/unobtrusive',
  'jam/lifecycle-properties',
  'midlets/going-back',
  'midlets/jade-quest/handsets',
  'midlets/planet-war/layout',
  'pack/tutorial',
  'states/other-compiler',
  'states/samples',
];
