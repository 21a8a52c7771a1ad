import type { Watchdog } from '../../kernel/watchdog.ts';
import type { Guest } from '../guest.ts';
import { runaway } from '../halt.ts';
import type { GuestImage } from '../library-image.ts';
import type { SandboxHost } from '../quickjs/sandbox.ts';

/** The limit for one query, in interrupts of 10,000 steps. It is needed because a woken thread runs the suite's code. */
const MAX_INTERRUPTS = 200;

/** A second sandbox, isolated from the handset, in which a copy of the suite can be queried freely. */
export class GuestCopy {
  private guest: Guest | null = null;
  private interrupts = 0;
  private readonly host: SandboxHost = {
    call: () => undefined,
    date: () => 0,
    utcOffsetMinutes: () => 0,
    interrupt: () => {
      if (++this.interrupts > MAX_INTERRUPTS) throw runaway();
    },
    outOfMemory() {
      throw runaway();
    },
  };

  constructor(
    private readonly create: (host: SandboxHost) => Promise<Guest>,
    private readonly watchdog: Watchdog,
  ) {}

  /**
   * Resolves to `null` if the copy does not give its answer.
   * @param image `null` for the class library alone.
   */
  async ask<Answer>(image: GuestImage | null, question: (guest: Guest) => Answer): Promise<Answer | null> {
    const guest = (image && this.guest) ?? (await this.create(this.host));
    let answer: Answer | null = null;
    // A sandbox that an exception has passed through must not be used again.
    this.guest = null;
    this.interrupts = 0;
    try {
      if (image) guest.load(image);
      if (this.watchdog(() => (answer = question(guest)))) this.guest = guest;
    } catch {
      // The suite has tampered with the library, or does not stop.
    }
    return answer;
  }
}
