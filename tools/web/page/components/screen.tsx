import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type FingerPhase, fingerInput } from '../../../shared/fingers.ts';
import { rotateSize, unrotatePoint } from '../../../shared/frame.ts';
import { defineMessages } from '../language.ts';
import { isTouch } from '../model/media-queries.ts';
import { useApp } from './app-context.ts';

const messages = defineMessages(
  { label: 'The handset’s screen. The keyboard works its keys.' },
  { 'zh-CN': { label: '手机屏幕。可用键盘操作按键。' } },
);

/** The numbers that the handset has for fingers. A new finger takes the lowest that is free. */
const FINGERS = [0, 1, 2, 3, 4];

/** The handset's display, and its touch screen if it has one. */
export function Screen(): VNode {
  const { session } = useApp();
  const { screen: unrotated, hasTouch } = session.appearance.value;
  const { turns } = session.view.value;
  const screen = rotateSize(unrotated, turns);
  const canvas = useRef<HTMLCanvasElement>(null);
  /** By the ids of the browser's pointers. */
  const touches = useRef(new Map<number, { finger: number; x: number; y: number }>()).current;
  useDeviceOrientation();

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

  const locate = ({ clientX, clientY }: PointerEvent) => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const toPixel = (share: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    const x = toPixel((clientX - box.left) / box.width, screen.width);
    const y = toPixel((clientY - box.top) / box.height, screen.height);
    return unrotatePoint(x, y, unrotated, turns);
  };

  const report = (phase: FingerPhase, { pointerId }: PointerEvent) => {
    const touch = touches.get(pointerId);
    if (touch) session.send(fingerInput(touch.finger, phase, touch.x, touch.y));
  };

  const onPointerDown = (event: PointerEvent) => {
    const finger = FINGERS.find((each) => [...touches.values()].every((touch) => touch.finger !== each));
    if (!hasTouch || finger === undefined || event.button !== 0) return;
    canvas.current?.setPointerCapture(event.pointerId);
    touches.set(event.pointerId, { finger, ...locate(event) });
    report('down', event);
  };

  const onPointerMove = (event: PointerEvent) => {
    const touch = touches.get(event.pointerId);
    if (!touch) return;
    const { x, y } = locate(event);
    if (x === touch.x && y === touch.y) return;
    Object.assign(touch, { x, y });
    report('move', event);
  };

  // The capture ends when the pointer is lifted and when the touch is cancelled.
  const onLostPointerCapture = (event: PointerEvent) => {
    report('up', event);
    touches.delete(event.pointerId);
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

/** On a phone or a tablet, a suite that listens for turns hears of the device's own. */
function useDeviceOrientation(): void {
  const { session } = useApp();
  const follows = session.listensForTurns.value && isTouch.value;
  useLayoutEffect(() => {
    if (!follows) return;
    const { orientation } = window.screen;
    const report = () =>
      session.send({ kind: 'turn', orientation: orientation.type.startsWith('portrait') ? 'portrait' : 'landscape' });
    report();
    orientation.addEventListener('change', report);
    return () => orientation.removeEventListener('change', report);
  }, [session, follows]);
}
