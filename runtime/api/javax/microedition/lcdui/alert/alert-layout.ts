import type { Alert } from '../Alert.ts';
import { wrap } from '../drawing/line-breaking.ts';
import { alertIconSize, bodyFont, contentWidth, margin } from '../drawing/metrics.ts';
import { gaugeHeight } from '../items/gauge-drawing.ts';

/** An alert's picture, text and indicator, one below another and centred on the screen if they fit. */
export interface AlertLayout {
  readonly pictureY: number;
  readonly hasIcon: boolean;
  readonly textY: number;
  readonly lines: readonly string[];
  readonly indicatorY: number;
  readonly height: number;
}

export function layOutAlert(alert: Alert): AlertLayout {
  const { text, picture, type, indicator } = alert.$record;
  const gap = 2 * margin();
  const room = alert.$area().height;
  const lines = text?.trim() ? wrap(text.trimEnd(), bodyFont(), contentWidth()) : [];
  const textHeight = lines.length === 0 ? 0 : lines.length * bodyFont().getHeight() + gap;
  const rest = gap + textHeight + (indicator ? gaugeHeight() + gap : 0);
  // The icon is only decoration, so it is left out if it would make the alert scroll.
  const hasIcon = !picture && Boolean(type?.$kind) && rest + alertIconSize() + gap <= room;
  const pictureHeight = picture?.snapshot.getHeight() ?? (hasIcon ? alertIconSize() : 0);
  const above = pictureHeight === 0 ? 0 : pictureHeight + gap;
  const height = above + rest - 2 * gap;
  const pictureY = height <= room ? (room - height) >> 1 : margin();
  const textY = pictureY + above;
  return {
    pictureY,
    hasIcon,
    textY,
    lines,
    indicatorY: textY + textHeight,
    height: height <= room ? room : height + gap,
  };
}
