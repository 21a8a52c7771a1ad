import fc from 'fast-check';
import { cos, sin, tan } from '../../runtime/kernel/trigonometry.ts';

const bitsOf = (value) => new BigInt64Array(Float64Array.of(value).buffer)[0];

test.each([
  ['sin', sin, Math.sin],
  ['cos', cos, Math.cos],
  ['tan', tan, Math.tan],
])("%s is within one unit in the last place of the host's", (_, ours, hosts) => {
  const angles = fc.oneof(
    fc.integer().map((n) => n / 1e8),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  fc.assert(
    fc.property(angles, (angle) => Math.abs(Number(bitsOf(ours(angle)) - bitsOf(hosts(angle)))) <= 1),
    { numRuns: 5000 },
  );
});
