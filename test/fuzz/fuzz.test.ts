import { TARGETS, targetOf, tryInput } from './targets.ts';

const INDICES = Array.from({ length: 800 }, (_, index) => index);

test.each(Object.keys(TARGETS))('a corrupted %s is accepted or refused, and never crashes the host', async (target) => {
  const outcomes = new Set();
  for (const index of INDICES) if (targetOf(index) === target) outcomes.add(await tryInput(2007, index));
  // With one outcome, the inputs would be all too lightly or all too heavily damaged.
  expect(outcomes.size).toBeGreaterThan(1);
});
