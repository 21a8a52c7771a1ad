import { colors } from '../drawing/colors.ts';
import { margin, smallFont } from '../drawing/metrics.ts';
import { inset, type Rectangle } from '../drawing/rectangle.ts';
import { drawPanel, drawText, fillDisc, fillRounded, within } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';

/** The steps in which an activity bar's block crosses its track. */
const ACTIVITY_STEPS = 12;

export function gaugeHeight(): number {
  return smallFont().getHeight() | 1;
}

function drawTrack(g: Graphics, box: Rectangle, from: number, to: number): void {
  const track = inset(box, 0, (box.height - margin() - 1) >> 1);
  drawPanel(g, track, colors().border, colors().track);
  if (to > from)
    within(g, { ...track, x: track.x + from, width: to - from }, () => fillRounded(g, track, colors().highlight));
}

export function drawProgress(g: Graphics, box: Rectangle, fraction: number): void {
  drawTrack(g, box, 0, Math.round(box.width * fraction));
}

/** Draws a bar that shows work of unknown length. With no `step` it is at rest. */
export function drawActivity(g: Graphics, box: Rectangle, step: number | null): void {
  const block = step === null ? 0 : box.width >> 2;
  const phase = (step ?? 0) % (2 * ACTIVITY_STEPS);
  const from = Math.round(((box.width - block) * Math.min(phase, 2 * ACTIVITY_STEPS - phase)) / ACTIVITY_STEPS);
  drawTrack(g, box, from, from + block);
}

/** How far the knob can travel, in a slider that leaves room for its largest value at the right. */
export function sliderTravel(width: number, maxValue: number): number {
  return Math.max(1, width - smallFont().stringWidth(String(maxValue)) - 2 * margin() - gaugeHeight());
}

export function drawSlider(g: Graphics, box: Rectangle, value: number, maxValue: number): void {
  const font = smallFont();
  const size = gaugeHeight();
  const travel = sliderTravel(box.width, maxValue);
  const offset = Math.round((travel * value) / maxValue);
  const knob = { x: box.x + offset, y: box.y + ((box.height - size) >> 1), width: size, height: size };
  drawTrack(g, { ...box, width: travel + size }, 0, offset + (size >> 1));
  fillDisc(g, knob, colors().highlight);
  fillDisc(g, inset(knob, 2), colors().surface);
  drawText(g, String(value), box.x + box.width - font.stringWidth(String(value)), knob.y, font, colors().text);
}
