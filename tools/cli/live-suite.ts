import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { PackError } from '../pack/pack-error.ts';
import { type PackOptions, packSuite } from '../pack/pack-suite.ts';
import { BUILDS_PATH, type Build, LIVE_JAR_PATH, UNCAUGHT_PATH } from '../shared/live.ts';
import { printEvent } from './run-events.ts';
import { isFromOwnPage } from './serve.ts';
import { print, warn } from './terminal.ts';

const MAX_REPORT_BYTES = 256 * 1024;

const uncaughtSchema = v.object({
  kind: v.literal('uncaught'),
  at: v.number(),
  thread: v.string(),
  exception: v.string(),
  message: v.nullable(v.string()),
  stack: v.array(v.string()),
});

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
    [UNCAUGHT_PATH]: async (request, response) => response.writeHead(await printUncaught(request)).end(),
  };

  constructor(
    private readonly dir: string,
    private readonly options: PackOptions = {},
    private readonly debugAddress?: string,
  ) {}

  /** Packs it again, after any packing that is under way. */
  repack(): Promise<void> {
    this.lastPacking = this.lastPacking.then(() => this.pack());
    return this.lastPacking;
  }

  private async pack(): Promise<void> {
    try {
      const { name, jar, warnings } = await packSuite(this.dir, this.options);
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
    if (this.build) page.write(`data: ${JSON.stringify({ ...this.build, debugAddress: this.debugAddress })}\n\n`);
  }
}

/** Prints an error that the suite left uncaught in the page. Resolves to the response's status. */
async function printUncaught(request: IncomingMessage): Promise<number> {
  if (!isFromOwnPage(request)) return 403;
  if (!(Number(request.headers['content-length']) <= MAX_REPORT_BYTES)) return 413;
  const report = v.safeParse(uncaughtSchema, await json(request).catch(() => null));
  if (report.success) printEvent(report.output, false);
  return report.success ? 204 : 400;
}
