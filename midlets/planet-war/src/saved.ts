import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  RecordStore,
} from 'jamjar/midp';
import type { Language } from './words.ts';

const STORE = 'planet-war';
const RECORD = 1;
const FORMAT = 1;
const TABLE_LENGTH = 5;

export interface Options {
  /** `null` follows the handset. */
  language: Language | null;
  music: boolean;
  sound: boolean;
}

export interface HighScore {
  score: number;
  /** The level that the game ended on. */
  level: number;
}

/** The saved data. It is one record, so that it is always written atomically. */
export class Saved {
  readonly options: Options = { language: null, music: true, sound: true };
  /** Best first. */
  readonly scores: HighScore[] = [];
  /** The level that Continue begins at. */
  reached = 1;

  constructor() {
    const store = RecordStore.openRecordStore(STORE, true);
    const record = store.getNumRecords() > 0 ? store.getRecord(RECORD) : null;
    store.closeRecordStore();
    if (record) this.read(new DataInputStream(new ByteArrayInputStream(record)));
  }

  /**
   * Puts a game in the table if it is good enough, or moves it up if it is there already.
   * A game can therefore be entered whenever it is interrupted, and still appear only once.
   */
  enter(game: HighScore): void {
    const { scores } = this;
    if (game.score > 0 && !scores.includes(game)) scores.push(game);
    scores.sort((a, b) => b.score - a.score);
    scores.splice(TABLE_LENGTH);
    this.write();
  }

  write(): void {
    const bytes = new ByteArrayOutputStream();
    const out = new DataOutputStream(bytes);
    out.writeByte(FORMAT);
    out.writeUTF(this.options.language ?? '');
    out.writeBoolean(this.options.music);
    out.writeBoolean(this.options.sound);
    out.writeByte(this.reached);
    out.writeByte(this.scores.length);
    for (const { score, level } of this.scores) {
      out.writeInt(score);
      out.writeByte(level);
    }
    const record = bytes.toByteArray();
    const store = RecordStore.openRecordStore(STORE, true);
    if (store.getNumRecords() === 0) store.addRecord(record, 0, record.length);
    else store.setRecord(RECORD, record, 0, record.length);
    store.closeRecordStore();
  }

  private read(input: DataInputStream): void {
    if (input.readByte() !== FORMAT) throw new Error('The scores were saved by a later version of Planet War');
    this.options.language = (input.readUTF() || null) as Language | null;
    this.options.music = input.readBoolean();
    this.options.sound = input.readBoolean();
    this.reached = input.readByte();
    for (let left = input.readByte(); left > 0; left--) {
      this.scores.push({ score: input.readInt(), level: input.readByte() });
    }
  }
}
