import { platform } from '../../../core/context.ts';
import { complete, type Flow } from '../../../core/flow.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import { InvalidRecordIDException } from './InvalidRecordIDException.ts';
import { type OpenStore, readable, readRecord } from './open-store.ts';
import type { RecordComparator } from './RecordComparator.ts';
import type { RecordEnumeration } from './RecordEnumeration.ts';
import type { RecordFilter } from './RecordFilter.ts';
import { clear, place, type Selection } from './selection.ts';

/** What `RecordStore.enumerateRecords` returns. It is empty until it is rebuilt. */
export class StoreEnumeration implements RecordEnumeration {
  /** `null` once destroyed. */
  private live: Selection | null;

  constructor(store: OpenStore, filter: RecordFilter | null, comparator: RecordComparator | null, keep: boolean) {
    this.live = { store, filter, comparator, ids: [], members: new Set(), cursor: null, revision: 0 };
    if (keep) store.keptUpdated.add(this.live);
  }

  numRecords(): number {
    return this.selection.ids.length;
  }

  hasNextElement(): boolean {
    return this.selection.store.opens > 0 && this.nextIndex < this.numRecords();
  }

  hasPreviousElement(): boolean {
    return this.selection.store.opens > 0 && this.previousIndex >= 0;
  }

  nextRecord(): Int8Array | null {
    readable(this.selection.store);
    return readRecord(this.selection.store, this.nextRecordId());
  }

  nextRecordId(): number {
    return this.stepTo(this.nextIndex);
  }

  previousRecord(): Int8Array | null {
    readable(this.selection.store);
    return readRecord(this.selection.store, this.previousRecordId());
  }

  previousRecordId(): number {
    return this.stepTo(this.previousIndex);
  }

  reset(): void {
    this.selection.cursor = null;
  }

  rebuild(): void {
    complete(this.$rebuild());
  }

  $rebuild(): Flow<void> {
    const { selection } = this;
    clear(selection);
    if (selection.store.opens === 0) return;
    return place(
      Array.from(platform().records.recordIds(selection.store.number), (id) => ({ selection, id })).reverse(),
    );
  }

  keepUpdated(keepUpdated: boolean): void {
    complete(this.$keepUpdated(keepUpdated));
  }

  $keepUpdated(keepUpdated: boolean): Flow<void> {
    const { selection } = this;
    selection.store.keptUpdated[keepUpdated ? 'add' : 'delete'](selection);
    if (keepUpdated) return this.$rebuild();
  }

  isKeptUpdated(): boolean {
    return this.selection.store.keptUpdated.has(this.selection);
  }

  destroy(): void {
    this.selection.store.keptUpdated.delete(this.selection);
    this.live = null;
  }

  private get selection(): Selection {
    if (!this.live) throw new IllegalStateException('The enumeration has been destroyed');
    return this.live;
  }

  private get nextIndex(): number {
    return Math.floor(this.selection.cursor ?? -1) + 1;
  }

  private get previousIndex(): number {
    return Math.ceil(this.selection.cursor ?? this.numRecords()) - 1;
  }

  private stepTo(index: number): number {
    if (index < 0 || index >= this.numRecords()) throw new InvalidRecordIDException('There are no more records');
    this.selection.cursor = index;
    return this.selection.ids[index];
  }
}
