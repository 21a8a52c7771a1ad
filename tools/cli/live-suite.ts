import type { RequestListener, ServerResponse } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { PackError } from '../pack/pack-error.ts';
import { packSuite } from '../pack/pack-suite.ts';
import { BUILDS_PATH, type Build, LIVE_JAR_PATH } from '../shared/live.ts';
import { print, warn } from './terminal.ts';

/** The latest build of a suite's folder, and the pages that subscribe to its builds. */
export class LiveSuite {
  private jar: Uint8Array | null = null;
  private build: Build | null = null;
  private readonly pages = new Set<ServerResponse>();
  private lastPacking = Promise.resolve();

  readonly routes: Record<string, RequestListener> = {
    [LIVE_JAR_PATH]: (_, response) => response.writeHead(this.jar ? 200 : 404).end(this.jar),
    [BUILDS_PATH]: (_, response) => {
      this.pages.add(response.writeHead(200, { 'Content-Type': 'text/event-stream' }));
      response.on('close', () => this.pages.delete(response));
      this.sendBuild(response);
    },
  };

  constructor(private readonly dir: string) {}

  /** Packs it again, after any packing that is under way. */
  repack(): Promise<void> {
    this.lastPacking = this.lastPacking.then(() => this.pack());
    return this.lastPacking;
  }

  private async pack(): Promise<void> {
    try {
      const { name, jar, warnings } = await packSuite(this.dir);
      // A save that changes nothing, or the save of a test, is no reason to interrupt the game.
      if (this.jar && this.build?.problems.length === 0 && Buffer.compare(jar, this.jar) === 0) return;
      warn(...warnings.map((warning) => `Warning: ${warning}`));
      print(`Packed ${name} (${jar.length} bytes)`);
      this.jar = jar;
      this.build = { problems: [] };
    } catch (error) {
      const problems = error instanceof PackError ? error.problems : [String(error)];
      // Output that is redirected into the suite's folder starts another build, so repeating it would never end.
      if (isDeepStrictEqual(problems, this.build?.problems)) return;
      this.build = { problems };
      warn(...problems);
    }
    for (const page of this.pages) this.sendBuild(page);
  }

  private sendBuild(page: ServerResponse): void {
    if (this.build) page.write(`data: ${JSON.stringify(this.build)}\n\n`);
  }
}
