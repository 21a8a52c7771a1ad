import { sourcesOf } from '../../tools/web/worker/picked-sources.ts';

const MEGABYTE = 2 ** 20;

test("small reads of the user's files are served together, and each gives the right bytes", async () => {
  const contents = [3 * MEGABYTE, 100].map((size) => Buffer.alloc(size, `the ${size} bytes`));
  const files = contents.map((bytes) => ({ path: 'a', file: new File([bytes], 'a') }));
  const slices = files.map(({ file }) => jest.spyOn(file, 'slice'));
  const sources = sourcesOf(files);
  const reads = [
    [0, 10, 40],
    [0, 5000, 6000],
    [0, MEGABYTE, MEGABYTE + 11],
    [0, 20, 30],
    [0, 30, 4 * MEGABYTE],
    [1, 30, 512],
    [1, 90, 200],
  ];
  for (const [index, start, end] of reads) {
    expect(contents[index].subarray(start, end).equals(await sources[index].read(start, end))).toBe(true);
  }
  expect(slices.map(({ mock }) => mock.calls.length)).toEqual([4, 1]);
});
