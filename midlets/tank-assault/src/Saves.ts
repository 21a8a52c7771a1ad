import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  RecordStore,
} from 'jamjar/midp';
import type { Language } from './data/text.ts';

export interface Options {
  music: boolean;
  effects: boolean;
  autoFire: boolean;
  language: Language | 'auto';
}

export interface HighScore {
  score: number;
  /** The level that the game reached. */
  level: number;
}

export const TABLE_SIZE = 5;

const STORE = 'saves';
const RECORD_ID = 1;
const VERSION = 1;

/** The options and the high scores. Each change is stored at once, in one record: a version byte, then JSON. */
export class Saves {
  readonly options: Options = { music: true, effects: true, autoFire: false, language: 'auto' };
  /** The best first. */
  scores: HighScore[] = [];
  private readonly store = RecordStore.openRecordStore(STORE, true);
  /** A record from a later version of the game is left as it is. */
  private readonly isForeign: boolean = false;

  constructor() {
    const record = this.store.getNumRecords() > 0 && this.store.getRecord(RECORD_ID);
    if (!record) return;
    const input = new DataInputStream(new ByteArrayInputStream(record));
    this.isForeign = input.readByte() !== VERSION;
    if (this.isForeign) return;
    const { options, scores } = JSON.parse(input.readUTF());
    Object.assign(this.options, options);
    this.scores = scores;
  }

  change(options: Partial<Options>): void {
    Object.assign(this.options, options);
    this.write();
  }

  /** Enters a score, or moves an entry whose score has grown. */
  record(entry: HighScore): void {
    if (entry.score === 0) return;
    if (!this.scores.includes(entry)) this.scores.push(entry);
    this.scores = this.scores.sort((a, b) => b.score - a.score).slice(0, TABLE_SIZE);
    this.write();
  }

  private write(): void {
    if (this.isForeign) return;
    const bytes = new ByteArrayOutputStream();
    const output = new DataOutputStream(bytes);
    output.writeByte(VERSION);
    output.writeUTF(JSON.stringify({ options: this.options, scores: this.scores }));
    const record = bytes.toByteArray();
    if (this.store.getNumRecords() === 0) this.store.addRecord(record, 0, record.length);
    else this.store.setRecord(RECORD_ID, record, 0, record.length);
  }
}
