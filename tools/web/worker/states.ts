import type { Handset, SetAsideState, Slot, StoredState } from '../../../runtime/index.ts';
import type { NewerSaves, StatesApi } from '../states-protocol.ts';
import type { RewindController } from './rewind-controller.ts';

/** The save states of whichever handset is switched on. */
export class States implements StatesApi {
  constructor(
    private readonly handset: () => Handset,
    private readonly rewind: RewindController,
  ) {}

  list(suiteId: string): Promise<StoredState[]> {
    return this.handset().states.list(suiteId);
  }

  listResumable(): Promise<StoredState[]> {
    return this.handset().states.listResumable();
  }

  async takeSetAside(): Promise<SetAsideState[]> {
    return this.handset().states.takeSetAside();
  }

  save(slot: Slot): Promise<void> {
    return this.handset().states.save(slot);
  }

  async load(suiteId: string, slot: Slot): Promise<NewerSaves | null> {
    const kept = await this.rewind.leaveHistory(suiteId, () => this.handset().states.load(suiteId, slot));
    // A game that continues still has its newer saves.
    return slot === 'resume' ? null : kept;
  }

  export(suiteId: string, slot: Slot): Promise<Uint8Array> {
    return this.handset().states.export(suiteId, slot);
  }

  import(file: Uint8Array): Promise<{ suiteId: string; slot: number }> {
    return this.handset().states.import(file);
  }

  delete(suiteId: string, slot: Slot): Promise<void> {
    return this.handset().states.delete(suiteId, slot);
  }
}
