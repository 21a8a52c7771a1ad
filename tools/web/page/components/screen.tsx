import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rotateSize, unrotatePoint } from '../../../shared/frame.ts';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';

const messages = defineMessages(
  { label: 'The handset’s screen. The keyboard works its keys.' },
  { 'zh-CN': { label: '手机屏幕。可用键盘操作按键。' } },
);

/** The handset's display, and its touch screen if it has one. */
export function Screen(): VNode {
  const { session } = useApp();
  const { screen: unrotated, hasTouch } = session.appearance.value;
  const { turns } = session.view.value;
  const screen = rotateSize(unrotated, turns);
  const canvas = useRef<HTMLCanvasElement>(null);
  /** MIDP knows one pointer, so further fingers are ignored. */
  const touch = useRef<{ id: number; x: number; y: number } | null>(null);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const context = element.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    return effect(() => {
      const frame = session.frame.value;
      if (frame?.width === screen.width && frame.height === screen.height) {
        context.putImageData(new ImageData(frame.rgba, frame.width, frame.height), 0, 0);
      } else context.clearRect(0, 0, screen.width, screen.height);
    });
  }, [session, screen.width, screen.height]);

  const locate = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const toPixel = (share: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    const x = toPixel((clientX - box.left) / box.width, screen.width);
    const y = toPixel((clientY - box.top) / box.height, screen.height);
    return { id: pointerId, ...unrotatePoint(x, y, unrotated, turns) };
  };

  const report = (kind: 'pointerDown' | 'pointerMove' | 'pointerUp') => {
    if (touch.current) session.send({ kind, x: touch.current.x, y: touch.current.y });
  };

  const onPointerDown = (event: PointerEvent) => {
    if (!hasTouch || touch.current || event.button !== 0) return;
    canvas.current?.setPointerCapture(event.pointerId);
    touch.current = locate(event);
    report('pointerDown');
  };

  const onPointerMove = (event: PointerEvent) => {
    const before = touch.current;
    if (before?.id !== event.pointerId) return;
    touch.current = locate(event);
    if (touch.current.x !== before.x || touch.current.y !== before.y) report('pointerMove');
  };

  // The capture ends when the pointer is lifted and when the touch is cancelled.
  const onLostPointerCapture = (event: PointerEvent) => {
    if (touch.current?.id !== event.pointerId) return;
    report('pointerUp');
    touch.current = null;
  };

  return (
    <canvas
      ref={canvas}
      class={hasTouch ? 'screen touch' : 'screen'}
      width={screen.width}
      height={screen.height}
      tabIndex={0}
      aria-label={messages().label}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={onLostPointerCapture}
    />
  );
}
