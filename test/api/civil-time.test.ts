import fc from 'fast-check';
import { DAY, fromCivil, toCivil } from '../../runtime/api/java/util/civil-time.ts';

test("Gregorian dates agree with JavaScript's", () => {
  fc.assert(
    fc.property(fc.date({ min: new Date('1582-10-15'), noInvalidDate: true }), (date) => {
      expect(toCivil(BigInt(date.getTime()))).toMatchObject({
        year: date.getUTCFullYear(),
        month: date.getUTCMonth(),
        day: date.getUTCDate(),
        weekday: date.getUTCDay() + 1,
      });
    }),
  );
});

test('every long is a date that leads back to it', () => {
  const times = fc.oneof(
    fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
    fc.integer({ min: -1e6, max: 1e6 }).map((days) => BigInt(days * DAY)),
  );
  fc.assert(
    fc.property(times, (time) => {
      const civil = toCivil(time);
      expect(civil.day).toBeLessThanOrEqual(31);
      expect(fromCivil(civil)).toBe(time);
    }),
    { numRuns: 2000 },
  );
});
