import { type Handset, RadioLink } from '../../../runtime/index.ts';
import type { FromLink, ToLink } from '../link-protocol.ts';

const TICK_MS = 40;

/** Links a handset to the friend whose messages the page passes through the port. */
export function linkThrough(port: MessagePort, handset: Handset, onEnd: () => void): RadioLink {
  const post = (message: FromLink): void => port.postMessage(message);
  const timer = setInterval(() => post({ kind: 'tick' }), TICK_MS);
  const link = new RadioLink(handset, {
    send: (text) => post({ kind: 'send', text }),
    now: () => performance.now(),
    onPeer: (peer) => post({ kind: 'peer', peer }),
    onEnd(reason) {
      clearInterval(timer);
      post({ kind: 'end', reason });
      port.close();
      onEnd();
    },
  });
  port.onmessage = ({ data }: MessageEvent<ToLink>) => (data.kind === 'close' ? link.close() : link.receive(data.text));
  return link;
}
