import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../../shared/frame.ts';

/** Pixels from the Worker. The page's policy allows no image but the site's own. */
export function Picture({ frame }: { frame: Frame }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, rgba } = frame;
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(rgba, width, height), 0, 0);
  }, [frame]);
  return <canvas ref={canvas} class="picture" width={width} height={height} />;
}
