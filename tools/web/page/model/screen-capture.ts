import { computed } from '@preact/signals-core';
import { defineMessages } from '../language.ts';
import { datedName, saveBytes } from './files.ts';
import type { Notices } from './notices.ts';
import { saveFile } from './save-file.ts';
import type { Session } from './session.ts';

const messages = defineMessages({ failed: 'Could not make the GIF' }, { 'zh-CN': { failed: '无法生成 GIF' } });

/** Takes pictures and GIFs of the screen, at the handset's own size. */
export class ScreenCapture {
  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
  ) {
    computed(() => session.status.value.gif?.isFull).subscribe((isFull) => isFull && void this.toggleGif());
  }

  async takeScreenshot(): Promise<void> {
    const frame = this.session.frame.peek();
    if (!frame) return;
    const canvas = new OffscreenCanvas(frame.width, frame.height);
    canvas.getContext('2d')?.putImageData(new ImageData(frame.rgba, frame.width, frame.height), 0, 0);
    saveFile(new File([await canvas.convertToBlob()], this.fileName('png'), { type: 'image/png' }));
  }

  /** Starts a GIF, or finishes and saves it. */
  async toggleGif(): Promise<void> {
    const { session } = this;
    await this.notices.attempt(messages().failed, async () => {
      if (!session.status.peek().gif) await session.ask(({ gif }) => gif.start());
      else saveBytes(await session.ask(({ gif }) => gif.finish()), this.fileName('gif'), 'image/gif');
    });
  }

  private fileName(extension: string): string {
    return datedName(this.session.status.peek().suite?.name ?? 'Jamjar', extension);
  }
}
