import { spawn } from 'node:child_process';
import { once } from 'node:events';

const RESUMING = /^(cont|run|step|next)\b/;

/** The JDK's `jdb`, driven as someone at its prompt would. */
export class Jdb {
  output = '';

  /** Resolves when it shows its first prompt. */
  static async attach(args, options) {
    const jdb = new Jdb(spawn('jdb', ['-J-Duser.language=en', '-J-XX:TieredStopAtLevel=1', ...args], options));
    await jdb.until(/VM Started[\s\S]*\w\[1\] /);
    return jdb;
  }

  constructor(child) {
    this.child = child;
    this.closed = once(child, 'close');
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.output += text));
  }

  /** Resolves to what a command prints, without prompts. One that resumes the program ends at its next stop. */
  async ask(command) {
    this.output = '';
    this.child.stdin.write(`${command}\n`);
    const isSilent = /^(up|down|thread )/.test(command);
    await this.until(RESUMING.test(command) ? /bci=\d+\n[\s\S]*\w\[\d+\] $/ : isSilent ? /\] $/ : /\n[\w-]+\[\d+\] $/);
    // jdb prints its prompt from two threads, so one can fall anywhere in the report of a stop.
    const prompts = RESUMING.test(command) ? /(?<![-\w])> |(?<=^|: |> )[\w-]+\[1\] /gm : /^[\w-]+\[\d+\] (?!=)/gm;
    return this.output.replace(prompts, '').trim();
  }

  async exit() {
    this.child.stdin.end('exit\n');
    await this.closed;
  }

  async until(pattern) {
    while (!pattern.test(this.output)) {
      const isOver = await Promise.race([once(this.child.stdout, 'data').then(() => false), this.closed]);
      if (isOver) throw new Error(`jdb ended after: ${this.output}`);
    }
  }
}
