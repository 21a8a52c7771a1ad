import type { Input } from '../../kernel/input.ts';
import type { Picture } from '../../kernel/picture.ts';
import { goneInput, isAddressedTo, type Radio, type Transmission } from '../../kernel/radio.ts';

/** How long a transmission takes to arrive. */
const LATENCY_MS = 20;
/** A turn is shorter than the latency, so nothing that is sent in one is due before the next. */
const TURN_MS = 16;
/** Each sender's packets arrive at a fraction of a millisecond of their own, so their order never depends on the turns. */
const STAGGER_MS = 1 / 1024;

/** What a group needs of a handset. */
export interface GroupMember {
  readonly radio: Radio;
  readonly now: number;
  readonly screen: Picture;
  readonly running: object | null;
  sendAt(time: number, input: Input): void;
  advance(ms: number, options: { stopAtEnd: boolean }): Promise<void>;
  snapshot(): Uint8Array;
  restore(snapshot: Uint8Array): Promise<void>;
}

interface Seat<Member> {
  readonly handset: Member;
  readonly detach: () => void;
  /** The handset's time when the present turn began, or `null` between turns. */
  turnStart: number | null;
  /** When the last transmission from each other handset arrives. */
  readonly lastArrivals: Map<Member, number>;
}

/**
 * Handsets within range of each other, which advance together. The same calls always give the same frames on all of
 * them, whatever the sizes of the steps.
 */
export class HandsetGroup<Member extends GroupMember = GroupMember> {
  private seats: Seat<Member>[] = [];
  private isRestoring = false;

  constructor(handsets: readonly Member[] = []) {
    for (const handset of handsets) this.add(handset);
  }

  get handsets(): Member[] {
    return this.seats.map(({ handset }) => handset);
  }

  /** Brings a handset into range. It is a `RangeError` if another has the same `phoneId`. */
  add(handset: Member): void {
    const { id } = handset.radio.identity;
    if (this.handsets.some(({ radio }) => radio.identity.id === id)) {
      throw new RangeError(`Two handsets of a group have the phoneId ${id}. Give each its own in Handset.open`);
    }
    const detach = handset.radio.attach({
      carry: (transmission) => this.carry(seat, transmission),
      afterJump: () => this.afterJump(seat),
    });
    const seat: Seat<Member> = { handset, detach, turnStart: null, lastArrivals: new Map() };
    this.seats.push(seat);
  }

  /** Takes a handset out of range. Both ends of its connections see a disconnection. */
  remove(handset: Member): void {
    const seat = this.seats.find((each) => each.handset === handset);
    if (!seat) return;
    this.disconnect(seat);
    seat.detach();
    this.seats = this.seats.filter((each) => each !== seat);
    for (const { lastArrivals } of this.seats) lastArrivals.delete(handset);
  }

  /**
   * Runs every handset for a span of its own time.
   * @param stopAtEnd A handset stops early when its MIDlet ends, with its last screen showing.
   */
  async advance(ms: number, { stopAtEnd = false } = {}): Promise<void> {
    const turnMs = this.seats.length > 1 ? TURN_MS : ms;
    let moving = this.seats;
    let left = ms;
    do {
      const mayStop = moving.filter(({ handset }) => stopAtEnd && handset.running);
      await this.takeTurn(moving, Math.min(left, turnMs), stopAtEnd);
      moving = moving.filter((seat) => seat.handset.running || !mayStop.includes(seat));
      left -= turnMs;
    } while (left > 0 && moving.length > 0);
  }

  /** One snapshot for each handset. They include what has been sent and has yet to arrive. */
  snapshot(): Uint8Array[] {
    return this.handsets.map((handset) => handset.snapshot());
  }

  /** Takes the same handsets back together, with their connections intact. */
  async restore(snapshots: readonly Uint8Array[]): Promise<void> {
    if (snapshots.length !== this.seats.length) throw new RangeError('The snapshots are of another group');
    this.isRestoring = true;
    try {
      for (const [index, handset] of this.handsets.entries()) await handset.restore(snapshots[index]);
    } catch (error) {
      for (const seat of this.seats) this.disconnect(seat);
      throw error;
    } finally {
      this.isRestoring = false;
    }
  }

  private async takeTurn(moving: readonly Seat<Member>[], ms: number, stopAtEnd: boolean): Promise<void> {
    for (const seat of moving) seat.turnStart = seat.handset.now;
    try {
      for (const { handset } of moving) await handset.advance(ms, { stopAtEnd });
    } finally {
      for (const seat of moving) seat.turnStart = null;
    }
  }

  private carry(sender: Seat<Member>, transmission: Transmission): boolean {
    const receivers = this.othersThan(sender).filter(({ handset }) =>
      isAddressedTo(transmission, handset.radio.identity),
    );
    for (const receiver of receivers) {
      const start = receiver.turnStart ?? receiver.handset.now;
      // A handset also runs outside the turns, as when it is closed, and then its clock says nothing of the others'.
      const sentAt = sender.turnStart === null ? start : transmission.at + Math.round(start - sender.turnStart);
      const stagger = (this.seats.indexOf(sender) + 1) * STAGGER_MS;
      this.deliver(sender, receiver, Math.ceil(sentAt) + LATENCY_MS + stagger, transmission.input);
    }
    return receivers.length > 0;
  }

  /** Nothing overtakes what the same handset sent earlier. */
  private deliver(sender: Seat<Member>, { handset, lastArrivals }: Seat<Member>, time: number, input: Input): void {
    const at = Math.max(time, lastArrivals.get(sender.handset) ?? 0);
    lastArrivals.set(sender.handset, at);
    handset.sendAt(at, input);
  }

  private afterJump(seat: Seat<Member>): void {
    seat.lastArrivals.clear();
    if (!this.isRestoring) this.disconnect(seat);
  }

  private disconnect(seat: Seat<Member>): void {
    const tell = (from: Seat<Member>, to: Seat<Member>): void =>
      this.deliver(from, to, to.handset.now, goneInput(from.handset.radio.identity.id));
    for (const other of this.othersThan(seat)) {
      tell(seat, other);
      tell(other, seat);
    }
  }

  private othersThan(seat: Seat<Member>): Seat<Member>[] {
    return this.seats.filter((each) => each !== seat);
  }
}
