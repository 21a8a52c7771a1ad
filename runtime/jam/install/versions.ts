/**
 * Negative if `a` is older than `b`, and 0 if they are the same. The numbers in each are compared in turn, a missing one
 * counting as 0, which is MIDP's rule and also orders such versions as `m1` and `v2.0 beta`.
 */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [a, b].map((version) => version.match(/\d+/g)?.map(Number) ?? []);
  for (let i = 0; i < Math.max(first.length, second.length); i++) {
    const difference = (first[i] ?? 0) - (second[i] ?? 0);
    if (difference) return difference;
  }
  return 0;
}
