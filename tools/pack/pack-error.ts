/** A suite's folder cannot be packed. Each problem names its file, relative to the folder. */
export class PackError extends Error {
  override name = 'PackError';
  readonly problems: readonly string[];

  constructor(...problems: string[]) {
    super(problems.join('\n'));
    this.problems = problems;
  }
}
