/** How the screen is shared between a Displayable and the bars above and below it. */
import { device } from '../../../../core/context.ts';
import { barHeight, tickerHeight } from '../drawing/metrics.ts';
import type { Rectangle } from '../drawing/rectangle.ts';

/** Whether a canvas is in full-screen mode while it has no commands. MIDP 1.0 has no other way to ask for that. */
export function hidesEmptyBars(): boolean {
  return device().quirks?.includes('fullScreenWithoutCommands') ?? false;
}

/** A canvas has the size that the profile gives it, whatever its title. The bars get what is left. */
export function canvasArea(fullScreen: boolean): Rectangle {
  const { screen, canvas, fullCanvas } = device();
  const { width, height } = fullScreen ? fullCanvas : canvas;
  const spare = screen.height - height;
  const hasTwoBars = spare >= 1.5 * barHeight();
  const below = hasTwoBars ? Math.min(barHeight(), spare >> 1) : spare;
  return { x: (screen.width - width) >> 1, y: spare - below, width, height };
}

export function screenArea(hasTitle: boolean, hasTicker: boolean): Rectangle {
  const { width, height } = device().screen;
  const y = (hasTitle ? barHeight() : 0) + (hasTicker ? tickerHeight() : 0);
  return { x: 0, y, width, height: height - y - barHeight() };
}

/** All that lies below an area. */
export function softKeyBar(area: Rectangle): Rectangle {
  const { width, height } = device().screen;
  const y = area.y + area.height;
  return { x: 0, y, width, height: height - y };
}
