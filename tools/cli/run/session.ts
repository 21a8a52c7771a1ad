/** Plays a suite on a handset that is open, from its launch to its end. */
import type { Handset, InstalledSuite } from '../../../runtime/index.ts';
import type { Place } from '../../shared/place-text.ts';
import type { InputScript } from '../input-script.ts';
import { Interruption } from '../interruption.ts';
import { LineWriter } from '../line-writer.ts';
import { Monkey } from '../monkey.ts';
import { writeEach } from '../output-file.ts';
import { endMidlet, play } from '../play.ts';
import { playTogether } from '../play-together.ts';
import { warn } from '../terminal.ts';
import { durationMs, type RunOptions } from './options.ts';
import { idleReport, listen, writeRecording, writeReport, writeState } from './outputs.ts';
import type { Peer } from './peer.ts';
import type { SnapshotReport } from './replay.ts';
import { launch } from './target.ts';

interface Subject {
  suite: InstalledSuite | null;
  script: InputScript;
  savesPersist: boolean;
  peer: Peer | null;
}

export async function runOn(handset: Handset, subject: Subject, options: RunOptions): Promise<void> {
  const interruption = new Interruption();
  const task = (): Promise<void> => playAndEnd(handset, subject, interruption, options);
  if (options.debug === undefined) return task();
  const { withDebugPort } = await import('../debug/run.ts');
  return withDebugPort(handset, subject.suite, options.debug, interruption.signal, task);
}

/** Plays, writes the outputs, and then ends the MIDlet, so that what it saves as it ends changes none of them. */
async function playAndEnd(
  handset: Handset,
  { suite, script, savesPersist, peer }: Subject,
  interruption: Interruption,
  options: RunOptions,
): Promise<void> {
  const seen = listen(handset, options, peer ? new LineWriter('') : undefined);
  if (peer) listen(peer.handset, options, new LineWriter('peer: '));
  const how = { midlet: options.midlet, attributes: options.property };
  if (suite) await (options.loadState ? loadState(options.loadState, handset, suite) : launch(handset, suite, how));
  if (suite && !options.loadState && !options.device && !options.screen) printChoice(handset.running?.suite ?? suite);
  if (options.location) stayAt(handset, options.location);
  const monkey = suite && options.monkey ? new Monkey(handset, options.seed, suite.id, how) : undefined;
  let snapshots: SnapshotReport | undefined;
  try {
    const span = { durationMs: durationMs(options), interruption };
    const plan = { ...options, ...span, script, monkey };
    writeEach(await (peer ? playTogether([handset, plan], [peer.handset, { ...peer, ...span }]) : play(handset, plan)));
    if (suite && options.snapshots) {
      const { trySnapshots } = await import('./replay.ts');
      snapshots = await trySnapshots(handset, suite, interruption, options);
    }
  } finally {
    writeReport(options, {
      ...((monkey ?? handset).report() ?? idleReport(handset)),
      snapshots,
      peer: peer?.handset.report(),
    });
    if (options.record) writeRecording(options.record, handset, seen.launches, monkey);
  }
  if (options.saveState) writeState(options.saveState, handset);
  seen.isReported = true;
  if (savesPersist || interruption.signal.aborted) await endMidlet(handset, interruption);
}

/** A location lasts for one launch, so each later one is given it again. */
function stayAt(handset: Handset, place: Place): void {
  handset.send({ kind: 'location', place });
  handset.subscribe(({ kind }) => {
    if (kind === 'launch') handset.send({ kind: 'location', place });
  });
}

async function loadState(path: string, handset: Handset, suite: InstalledSuite): Promise<void> {
  const { usingFile } = await import('../replaying.ts');
  await usingFile(path, (state) => handset.loadState(state, { suiteId: suite.id }));
}

function printChoice({ choice, settings }: InstalledSuite): void {
  if (Object.keys(choice.settings).length > 0 && !settings.device && !settings.screen) warn(choice.reason);
}
