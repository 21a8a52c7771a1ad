import type { Platform } from '../api/platform/platform.ts';
import type { Assets } from '../kernel/assets.ts';
import type { Clock } from '../kernel/clock.ts';
import type { Notice } from '../kernel/engine.ts';
import { Heap } from '../kernel/heap.ts';
import { type Network, NO_NETWORK } from '../kernel/network.ts';
import type { Profile } from '../kernel/profile.ts';
import type { PushState } from '../kernel/push.ts';
import type { Quirk } from '../kernel/quirks.ts';
import { Radio } from '../kernel/radio.ts';
import type { Trace } from '../kernel/trace.ts';
import { ApiDataSystem } from './api-data-system.ts';
import { Archive } from './archive.ts';
import { type CardState, CardSystem, emptyCard } from './card-system.ts';
import { Display } from './display.ts';
import { DrawingSystem } from './drawing-system.ts';
import { Handles } from './handles.ts';
import { NetworkSystem } from './network-system.ts';
import { PushSystem } from './push-system.ts';
import { RecordSystem, type RecordsState } from './record-system.ts';
import { SensorSystem } from './sensor-system.ts';
import type { Services } from './services.ts';
import { SoundSystem } from './sound-system.ts';
import { SuiteSystem } from './suite-system.ts';

export interface SystemOptions {
  readonly profile: Profile;
  readonly clock: Clock;
  readonly assets: Assets;
  readonly trace: Trace;
  /** What `System.getProperty` answers. */
  readonly properties: ReadonlyMap<string, string>;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly attributes: ReadonlyMap<string, string>;
  readonly records: RecordsState;
  /** Default: an empty one. */
  readonly card?: CardState;
  /** All of the suite's saves, among which is the data of its optional APIs. Default: none. */
  readonly saves?: ReadonlyMap<string, Uint8Array>;
  /** Default: no network. */
  readonly network?: Network;
  /** Default: one with nobody in range. */
  readonly radio?: Radio;
  /** Default: only what the attributes register. */
  readonly push?: PushState;
}

const STATEFUL_PARTS = ['display', 'records', 'card', 'apiData', 'network', 'push', 'sound', 'sensors'] as const;

export interface SystemState {
  readonly heap: object;
  readonly handles: object;
  /** By name. A part that is left out keeps the state that it started with. */
  readonly parts: Record<string, unknown>;
}

/** Everything that one running suite can reach, whichever engine runs it. */
export class System implements Platform, Services {
  readonly profile: Profile;
  readonly clock: Clock;
  readonly assets: Assets;
  readonly trace: Trace;
  readonly heap: Heap;
  readonly handles = new Handles();
  readonly archive: Archive;
  readonly display: Display;
  readonly suite: SuiteSystem;
  readonly drawing: DrawingSystem;
  readonly records: RecordSystem;
  readonly card: CardSystem;
  readonly apiData: ApiDataSystem;
  readonly network: NetworkSystem;
  readonly push: PushSystem;
  readonly radio: Radio;
  readonly sound: SoundSystem;
  readonly sensors = new SensorSystem();
  /** Notices that the application manager has not read yet. */
  readonly notices: Notice[] = [];
  /** Makes the calling code wait until a time. An engine that has threads replaces this, so that its others run on. */
  blockCaller = (until: number): void => this.clock.skipTo(until);
  /** Called after each garbage collection, once the heap has its result. */
  onCollection: ((usedBefore: number) => void) | null = null;

  constructor(options: SystemOptions) {
    this.profile = options.profile;
    this.clock = options.clock;
    this.assets = options.assets;
    this.trace = options.trace;
    this.heap = new Heap(options.profile.heapKB * 1024);
    this.archive = new Archive(options.files);
    this.display = new Display(this);
    this.suite = new SuiteSystem(this, options.attributes, options.properties);
    this.drawing = new DrawingSystem(this);
    this.records = new RecordSystem(this, options.records);
    const [{ id, name }] = options.records.owners;
    this.card = new CardSystem(this, options.card ?? emptyCard(id));
    this.apiData = new ApiDataSystem(this, id, options.saves ?? new Map());
    this.network = new NetworkSystem(this, options.network ?? NO_NETWORK, { id, name });
    this.push = new PushSystem(options.clock, options.attributes, options.push);
    this.radio = options.radio ?? new Radio(options.clock);
    this.sound = new SoundSystem(this);
  }

  hasQuirk(quirk: Quirk): boolean {
    return this.profile.quirks?.includes(quirk) ?? false;
  }

  /** Records the result of a collection. */
  collected(liveBytes: number): void {
    const { used } = this.heap;
    this.heap.collected(liveBytes);
    this.onCollection?.(used);
  }

  save(): SystemState {
    const parts = Object.fromEntries(STATEFUL_PARTS.map((part) => [part, this[part].state]));
    return { heap: { ...this.heap }, handles: this.handles.save(), parts };
  }

  restore({ heap, handles, parts }: SystemState): void {
    Object.assign(this.heap, heap);
    this.handles.restore(handles);
    for (const part of STATEFUL_PARTS) if (parts[part]) Object.assign(this[part], { state: parts[part] });
  }
}
