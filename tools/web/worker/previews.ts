import type { Handset, Picture, Preview } from '../../../runtime/index.ts';
import { type Frame, toFrame } from '../../shared/frame.ts';
import type { PreviewApi, PreviewInfo } from '../library-protocol.ts';

/** Runs the running suite on its likely handsets, while the user compares them. */
export class Previews implements PreviewApi {
  private open: { suiteId: string; midlet: number; previews: Preview[] } | null = null;
  private shown: Picture[] = [];

  constructor(private readonly handset: () => Handset) {}

  async start(): Promise<PreviewInfo[]> {
    const { running } = this.handset();
    if (!running) return [];
    const { id: suiteId, midlets } = running.suite;
    const midlet = midlets.findIndex(({ name }) => name === running.name) + 1;
    const previews = await this.handset().previews(suiteId, midlet);
    this.open = { suiteId, midlet, previews };
    this.shown = [];
    return previews.map(({ profile }) => ({ name: profile.name, ...profile.screen }));
  }

  async advance(ms: number): Promise<(Frame | null)[]> {
    const before = this.shown;
    this.shown = (this.open?.previews ?? []).map(({ run }) => {
      run.advance(ms);
      return run.picture;
    });
    return this.shown.map((picture, index) => (picture === before[index] ? null : toFrame(picture)));
  }

  async end(chosen: number | null): Promise<void> {
    const { open } = this;
    this.open = null;
    if (!open || chosen === null) return;
    await this.handset().setSettings(open.suiteId, open.previews[chosen].settings);
    await this.handset().launch(open.suiteId, { midlet: open.midlet });
  }
}
