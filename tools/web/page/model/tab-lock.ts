const NAME = 'jamjar.phone';
/** How long the tab that has the phone gets to store its game. One that is asleep never answers. */
const HANDOVER_MS = 3000;
const RELOAD_MS = 1000;

type Message = 'hand over' | 'handed over';

export interface LockHolder {
  /** Another tab wants the phone. Resolves once all is stored. */
  finish(): Promise<void>;
  /** Another tab has the phone. */
  lost(): void;
}

/** Lets one tab at a time have the phone, since each keeps record stores in memory and would overwrite the other's. */
export class TabLock {
  private readonly channel = new BroadcastChannel(NAME);
  private isHeld = false;

  constructor(private readonly holder: LockHolder) {
    this.on('hand over', async () => {
      if (!this.isHeld) return;
      await holder.finish();
      this.post('handed over');
    });
  }

  /** Takes the lock if it is free, or is freed soon: after a reload, the page before may not have let go yet. */
  async acquire(): Promise<boolean> {
    return (await this.request({ ifAvailable: true })) || this.request({ signal: AbortSignal.timeout(RELOAD_MS) });
  }

  /** Takes the lock from whichever tab has it, after letting that tab store what it can. */
  async takeOver(): Promise<void> {
    if (await this.request({ ifAvailable: true })) return;
    await new Promise<void>((resolve) => {
      const signal = AbortSignal.timeout(HANDOVER_MS);
      signal.addEventListener('abort', () => resolve());
      this.on('handed over', resolve, signal);
      this.post('hand over');
    });
    await this.request({ steal: true });
  }

  private request(options: LockOptions): Promise<boolean> {
    // A page served over plain HTTP has no locks. There the newest tab wins, and storage refuses the others' writes.
    if (this.isHeld || !navigator.locks) return Promise.resolve(true);
    return new Promise((resolve) => {
      const hold = (lock: Lock | null) => {
        this.isHeld = lock !== null;
        resolve(this.isHeld);
        return lock && new Promise<never>(() => {});
      };
      // The request rejects when it times out, and when the lock is stolen.
      navigator.locks.request(NAME, options, hold).catch(() => {
        resolve(false);
        if (this.isHeld) this.holder.lost();
        this.isHeld = false;
      });
    });
  }

  private post(message: Message): void {
    this.channel.postMessage(message);
  }

  private on(message: Message, listener: () => void, signal?: AbortSignal): void {
    this.channel.addEventListener('message', ({ data }) => data === message && listener(), { signal });
  }
}
