import type { Inspector } from '../../runtime/index.ts';

export interface InspectorMode {
  /** Whether the sampling profiler is on. */
  isSampling: boolean;
  /** Whether the phone's time stands still, but for `stepFrame`. */
  isFrozen: boolean;
}

export type ViewName = 'midlet' | 'heap' | 'holdings' | 'threads' | 'profile' | 'stores';

export type View<Name extends ViewName> = Awaited<ReturnType<Inspector[Name]>>;

/** What the inspector may ask of the Worker. */
export interface InspectorApi {
  /** `null` closes the inspector. The mode stays when the handset changes. */
  setMode(mode: InspectorMode | null): Promise<void>;
  read(name: ViewName): Promise<View<ViewName>>;
  /** The frame is in the next `Update`. */
  stepFrame(): Promise<void>;
  resetSamples(): Promise<void>;
}
