import { candidatesOf, descriptionOf, type Endpoint, endpointOf } from './endpoint.ts';

/** A STUN server that has not answered by now is left out. */
const GATHERING_MS = 5000;
/** After its first five seconds, Firefox gives up for good as soon as it has no address left to try. */
const RECALL_MS = 2000;
const MAX_RECALLS = 300;
/** How long the friend may stay silent after the browser has noticed it, which itself takes about five seconds. */
const SILENCE_MS = 5000;
/** The most that may wait to be sent to a friend who does not read. Chromium's own limit is 16 MB. */
const MAX_BUFFERED_BYTES = 8_000_000;
/** A longer message cannot be valid. `RadioLink` has the exact limit. */
const MAX_MESSAGE_CHARACTERS = 65_536;

interface Listeners {
  onOpen(): void;
  /** `null` is anything but a short text. */
  onMessage(text: string | null): void;
  onLost(): void;
}

/** A reliable, ordered WebRTC data channel to one other browser. No listener is called after `close`. */
export class PeerChannel {
  private readonly connection: RTCPeerConnection;
  private readonly channel: RTCDataChannel;
  private readonly closed = new AbortController();
  private silence: number | undefined;

  constructor(
    stunUrl: string | null,
    private readonly listeners: Listeners,
  ) {
    const { signal } = this.closed;
    this.connection = new RTCPeerConnection({ iceServers: stunUrl ? [{ urls: stunUrl }] : [] });
    this.channel = this.connection.createDataChannel('jamjar', { negotiated: true, id: 0 });
    const onMessage = ({ data }: MessageEvent<unknown>) =>
      listeners.onMessage(typeof data === 'string' && data.length <= MAX_MESSAGE_CHARACTERS ? data : null);
    this.channel.addEventListener('open', () => listeners.onOpen(), { signal, once: true });
    this.channel.addEventListener('message', onMessage, { signal });
    this.channel.addEventListener('close', () => listeners.onLost(), { signal });
    // Jamjar never opens a second channel.
    this.connection.addEventListener('datachannel', () => listeners.onMessage(null), { signal });
    this.connection.addEventListener('connectionstatechange', () => this.watchSilence(), { signal });
    addEventListener('pagehide', () => listeners.onLost(), { signal });
  }

  /**
   * Resolves to this browser's endpoint, or to `null` if it has no network.
   * @param inviter The other browser's, if this one replies.
   */
  async describe(inviter?: Endpoint): Promise<Endpoint | null> {
    const { connection } = this;
    if (inviter) await connection.setRemoteDescription(descriptionOf('offer', inviter));
    if (inviter) this.keepCalling(inviter);
    const gathered = new Promise<void>((resolve) => {
      connection.addEventListener('icecandidate', ({ candidate }) => candidate || resolve());
      setTimeout(resolve, GATHERING_MS);
    });
    await connection.setLocalDescription();
    await gathered;
    return this.endpoint;
  }

  accept(guest: Endpoint): Promise<void> {
    return this.connection.setRemoteDescription(descriptionOf('answer', guest));
  }

  send(text: string): void {
    const { channel } = this;
    if (channel.bufferedAmount > MAX_BUFFERED_BYTES) this.listeners.onLost();
    else if (channel.readyState === 'open') channel.send(text);
  }

  close(): void {
    this.closed.abort();
    clearTimeout(this.silence);
    this.connection.close();
  }

  private get endpoint(): Endpoint | null {
    return endpointOf(this.connection.localDescription?.sdp ?? '');
  }

  /**
   * Tries the inviter's addresses again and again, while the reply is on its way there. A Firefox inviter's multicast
   * DNS name cannot be looked up until then, so this browser also tries its own socket, which never accepts.
   */
  private keepCalling(inviter: Endpoint, left = MAX_RECALLS): void {
    setTimeout(() => {
      if (this.closed.signal.aborted || this.channel.readyState !== 'connecting') return;
      if (left === 0) return this.listeners.onLost();
      const own = this.endpoint?.candidates.filter(({ type }) => type === 'host').slice(0, 1) ?? [];
      for (const candidate of candidatesOf([...inviter.candidates, ...own]))
        this.connection.addIceCandidate({ candidate, sdpMid: '0' }).catch(console.warn);
      this.keepCalling(inviter, left - 1);
    }, RECALL_MS);
  }

  /** Until the channel opens, silence means only that the reply has yet to be pasted. */
  private watchSilence(): void {
    if (this.connection.connectionState === 'connected') {
      clearTimeout(this.silence);
      this.silence = undefined;
    } else if (this.channel.readyState === 'open') {
      this.silence ??= window.setTimeout(() => this.listeners.onLost(), SILENCE_MS);
    }
  }
}
