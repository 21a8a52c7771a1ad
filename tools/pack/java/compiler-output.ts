/** How `javac` and `ecj -Xemacs` start a message. The number is that of the folder with the source's copy. */
const HEADING = /^(?:.*[\\/])?source(\d+)[\\/][^\\/]+\.java:(\d+): (error|warning): (.*)$/;
/** What `javac` adds under the source line and its caret, such as `  symbol:   class List`. */
const DETAIL = /^\s+\S/;

/** A compiler's errors, each as `path:line: message`. */
export function problemsIn(output: string, pathOf: (index: number) => string): string[] {
  const lines = output.split(/\r?\n/);
  const problems = lines.flatMap((line, at) => {
    const [, index, lineNumber, kind, message] = HEADING.exec(line) ?? [];
    if (kind !== 'error') return [];
    const following = lines.slice(at + 3);
    const end = following.findIndex((each) => !DETAIL.test(each));
    const details = following.slice(0, Math.max(0, end)).map((each) => each.trim().replace(/\s+/g, ' '));
    return `${pathOf(Number(index))}:${lineNumber}: ${[message, ...details].join('; ')}`;
  });
  // Without their columns, two errors of one line can be the same.
  return [...new Set(problems)];
}
