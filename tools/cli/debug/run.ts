import { scriptPathOf } from '../../../runtime/debug.ts';
import type { Handset, InstalledSuite } from '../../../runtime/index.ts';
import { DebugAgent } from '../../shared/jdwp/agent.ts';
import { CommandError } from '../failure.ts';
import { warn } from '../terminal.ts';
import { DebugPort } from './port.ts';

/** Does a run with a port open for debuggers. An interruption disconnects them, so that the MIDlet can end. */
export async function withDebugPort(
  handset: Handset,
  suite: InstalledSuite | null,
  portNumber: number,
  interrupted: AbortSignal,
  run: () => Promise<void>,
): Promise<void> {
  if (!suite || scriptPathOf(suite.attributes)) throw new CommandError('--debug needs a Java suite to run');
  const port = await DebugPort.open(portNumber);
  const agent = new DebugAgent(handset, {
    holdsStates: true,
    async accept(signal) {
      if (handset.debuggee?.isHeld) warn(`Waiting for a Java debugger at ${port.address}`);
      const socket = await port.accept(signal);
      return {
        input: socket.iterator({ destroyOnReturn: false }),
        send: (bytes) => socket.writable && socket.write(bytes),
        close: () => socket.destroySoon(),
      };
    },
  });
  interrupted.addEventListener('abort', () => agent.leaveRun());
  try {
    await run();
  } finally {
    agent.leaveRun();
    port.close();
  }
}
