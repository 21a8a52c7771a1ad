import { effect, signal, untracked } from '@preact/signals-core';
import { transfer } from 'comlink';
import type { LinkEnd, PhoneIdentity } from '../../../../runtime/index.ts';
import type { FromLink, ToLink } from '../../link-protocol.ts';
import type { App } from '../model/app.ts';
import { forgetPhoneId } from '../model/phone-id.ts';
import { stunUrlOf } from './endpoint.ts';
import { friendMessages } from './friend-messages.ts';
import { readTicket, type TextProblem, type Ticket, writeTicket } from './invitation.ts';
import { PeerChannel } from './peer-channel.ts';

/** How long the inviter tries to reach the friend, and how long either waits for the other's greeting. */
const CONNECTING_MS = 30_000;
const TOPIC = 'friend';

export type FriendStep =
  | { kind: 'idle' | 'preparing' | 'connecting' }
  /** `text` is for the user to send, and `addresses` are those that it reveals. */
  | { kind: 'invited' | 'replied'; id: string; text: string; addresses: string[] }
  | { kind: 'linked'; peer: PhoneIdentity };

export type SetupProblem =
  TextProblem | 'badStun' | 'noNetwork' | 'refused' | 'otherInvite' | 'ownInvite' | 'unreachable';

/** The link between the first phone and a friend's browser, from the invitation to its end. */
export class Friend {
  readonly step = signal<FriendStep>({ kind: 'idle' });
  /** Why the last thing that the user tried did not work. */
  readonly problem = signal<SetupProblem | null>(null);
  private channel: PeerChannel | null = null;
  /** Leads to the Worker's link, once the channel is open. */
  private port: MessagePort | null = null;
  private deadline: number | undefined;
  /** The ids of the invitations that this page has made. The last is often still on the clipboard. */
  private readonly ownIds = new Set<string>();

  constructor(private readonly app: App) {
    // The Worker's end of the link goes with the Worker.
    effect(() => {
      const { kind } = app.session.phase.value;
      if (kind !== 'on' && kind !== 'frozen') untracked(() => this.lose('closed'));
    });
  }

  invite(stun: string): Promise<void> {
    return this.prepare(stun);
  }

  async reply(pasted: string, stun: string): Promise<void> {
    const invitation = readTicket('invite', pasted);
    if (typeof invitation === 'string') this.problem.value = invitation;
    else if (this.holdsOwnInvitation(pasted)) this.problem.value = 'ownInvite';
    else await this.prepare(stun, invitation);
  }

  /** A mistake leaves the invitation valid, so that the right reply can still be pasted. */
  async accept(pasted: string): Promise<void> {
    const { channel } = this;
    const step = this.step.peek();
    const reply = readTicket('reply', pasted);
    if (!channel || step.kind !== 'invited') return;
    if (reply === 'isInvite' && this.holdsOwnInvitation(pasted)) this.problem.value = 'ownInvite';
    else if (typeof reply === 'string') this.problem.value = reply;
    else if (reply.id !== step.id) this.problem.value = 'otherInvite';
    else {
      this.startConnecting();
      await channel.accept(reply.endpoint).catch(() => this.channel === channel && this.end('refused'));
    }
  }

  /** Ends the link, or gives up making one. */
  end(problem: SetupProblem | null = null): void {
    clearTimeout(this.deadline);
    this.post({ kind: 'close' });
    this.port?.close();
    this.channel?.close();
    this.port = this.channel = null;
    this.app.session.isLinked.value = false;
    this.step.value = { kind: 'idle' };
    this.problem.value = problem;
  }

  private holdsOwnInvitation(pasted: string): boolean {
    const invitation = readTicket('invite', pasted);
    return typeof invitation !== 'string' && this.ownIds.has(invitation.id);
  }

  private async prepare(stun: string, invitation?: Ticket): Promise<void> {
    const stunUrl = stunUrlOf(stun);
    if (stun.trim() && !stunUrl) return this.end('badStun');
    this.end();
    this.step.value = { kind: 'preparing' };
    let channel: PeerChannel | null = null;
    try {
      channel = this.channel = new PeerChannel(stunUrl, {
        onOpen: () => this.open(),
        onMessage: (text) => this.post({ kind: 'received', text }),
        onLost: () => this.lose('closed'),
      });
      const endpoint = await channel.describe(invitation?.endpoint);
      if (this.channel !== channel) return;
      if (!endpoint) return this.end('noNetwork');
      const id = invitation?.id ?? endpoint.ufrag;
      if (!invitation) this.ownIds.add(id);
      const text = writeTicket(invitation ? 'reply' : 'invite', { id, endpoint });
      const addresses = [...new Set(endpoint.candidates.map(({ host }) => host))];
      this.step.value = { kind: invitation ? 'replied' : 'invited', id, text, addresses };
    } catch (error) {
      console.warn(error);
      if (this.channel === channel) this.end('refused');
    }
  }

  private startConnecting(): void {
    clearTimeout(this.deadline);
    this.deadline = window.setTimeout(() => this.end('unreachable'), CONNECTING_MS);
    this.step.value = { kind: 'connecting' };
    this.problem.value = null;
  }

  private open(): void {
    const { port1, port2 } = new MessageChannel();
    this.startConnecting();
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromLink>) => this.port === port1 && this.handle(data);
    this.app.shared.firstSession.ask((phone) => phone.link(transfer(port2, [port2]))).catch(() => this.end('refused'));
  }

  private handle(message: FromLink): void {
    if (message.kind === 'send') this.channel?.send(message.text);
    else if (message.kind === 'peer') this.greet(message.peer);
    else if (message.kind === 'end') this.lose(message.reason);
    else if (document.hidden) this.app.session.hurry();
  }

  private greet(peer: PhoneIdentity): void {
    const { notices, saveStates, session } = this.app;
    clearTimeout(this.deadline);
    saveStates.setRewinding(false);
    session.speed.value = 1;
    session.isLinked.value = true;
    this.step.value = { kind: 'linked', peer };
    notices.show({ tone: 'good', topic: TOPIC, title: friendMessages().linked(peer.name) });
  }

  private lose(reason: LinkEnd): void {
    if (!this.channel) return;
    const wasOpen = this.port !== null;
    this.end(wasOpen ? null : 'unreachable');
    if (!wasOpen) return;
    if (reason === 'samePhoneId') forgetPhoneId();
    // The dialog would go back to its start without a word, and cover the notice.
    if (this.app.dialog.peek() === 'friend') this.app.dialog.value = null;
    const t = friendMessages();
    this.app.notices.show({ tone: 'bad', topic: TOPIC, title: t.lost, details: [t.ends[reason], t.disconnection] });
  }

  private post(message: ToLink): void {
    this.port?.postMessage(message);
  }
}
