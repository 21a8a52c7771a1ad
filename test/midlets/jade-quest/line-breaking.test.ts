import { breakLines } from '../../../midlets/jade-quest/src/view/line-breaking.ts';

test.each([
  ['breaks English between words', "The well's run dry, Lin.", 11, ["The well's", 'run dry,', 'Lin.']],
  ['breaks a word only if it is wider than a line', 'a Willowbrook', 6, ['a Will', 'owbroo', 'k']],
  ['breaks Chinese between any characters', '井水从未干涸', 4, ['井水从未', '干涸']],
  ['starts no line with a closing mark', '井都见底了！快去', 5, ['井都见底', '了！快去']],
  ['ends no line with an opening mark', '刻着字：“三火”', 5, ['刻着字：', '“三火”']],
  ['keeps an ellipsis whole', '我只是……想', 4, ['我只', '是……想']],
  ['keeps a number whole among characters', '攻击120点', 4, ['攻击', '120点']],
  ['breaks at a new line', 'a\n\nb', 9, ['a', '', 'b']],
])('%s', (_, text, width, lines) => {
  expect(breakLines(text, width, ({ length }) => length)).toEqual(lines);
});
