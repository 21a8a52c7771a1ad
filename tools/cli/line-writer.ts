import { writeSuiteOutput } from './terminal.ts';

/** A longer line is broken, so that it is not held for ever. */
const MAX_LINE = 100_000;

/** Writes a suite's output in whole lines, so that two suites' lines never run into each other. */
export class LineWriter {
  private readonly unfinished = new Map<NodeJS.WriteStream, string>();

  constructor(readonly prefix: string) {}

  write(stream: NodeJS.WriteStream, text: string): void {
    const lines = `${this.unfinished.get(stream) ?? ''}${text}`.split('\n');
    this.unfinished.set(stream, (lines.at(-1) as string).length > MAX_LINE ? '' : (lines.pop() as string));
    for (const line of lines) writeSuiteOutput(stream, `${this.prefix}${line}\n`);
  }

  /** Ends the lines that the suite has left unfinished. */
  flush(): void {
    for (const [stream, rest] of this.unfinished) if (rest) this.write(stream, '\n');
  }
}
