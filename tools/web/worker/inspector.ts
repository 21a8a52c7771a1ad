import type { Inspector } from '../../../runtime/index.ts';
import type { InspectorApi, InspectorMode, View, ViewName } from '../inspector-protocol.ts';
import { WriteRefused } from './indexed-storage.ts';
import type { PhoneGroup } from './phone-group.ts';

/** The inspector of whichever handset is switched on, as the page sees it. */
export class PhoneInspector implements InspectorApi {
  private inspector: Inspector | null = null;
  private mode: InspectorMode | null = null;

  constructor(private readonly group: PhoneGroup) {}

  attach(inspector: Inspector): void {
    this.inspector = inspector;
    this.applyMode();
  }

  /** How much of a step the phone may take. */
  allow(ms: number): number {
    return this.mode?.isFrozen ? 0 : ms;
  }

  async setMode(mode: InspectorMode | null): Promise<void> {
    this.mode = mode;
    this.applyMode();
  }

  async read(name: ViewName): Promise<View<ViewName>> {
    return this.inspector?.[name]() ?? null;
  }

  async stepFrame(): Promise<void> {
    try {
      await this.inspector?.stepFrame(this.group);
    } catch (error) {
      // The phone's next step tries the write again, and tells the user.
      if (!(error instanceof WriteRefused)) throw error;
    }
  }

  async resetSamples(): Promise<void> {
    await this.inspector?.resetSamples();
  }

  private applyMode(): void {
    const { inspector, mode } = this;
    if (mode) inspector?.open();
    else inspector?.close();
    inspector?.setSampling(mode?.isSampling ?? false);
  }
}
