import type { Size } from '../../../platform/device.ts';
import { colors } from './drawing/colors.ts';
import { margin } from './drawing/metrics.ts';
import { type Picture, pictureOf } from './drawing/picture.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import { drawField, drawPicture } from './drawing/shapes.ts';
import type { Graphics } from './Graphics.ts';
import type { Image } from './Image.ts';
import { checkAppearance, checkLayout, Item } from './Item.ts';

/** An image in a Form. A mutable one is shown as it was when given: set it again to show changes. */
export class ImageItem extends Item {
  /** @internal */
  readonly $record: { picture: Picture | null; altText: string | null; readonly appearance: number };

  constructor(
    label: string | null,
    image: Image | null,
    layout: number,
    altText: string | null,
    appearanceMode: number = Item.PLAIN,
  ) {
    super(label);
    this.$item.layout = checkLayout(layout);
    this.$record = { picture: pictureOf(image), altText, appearance: checkAppearance(appearanceMode) };
  }

  getImage(): Image | null {
    return this.$record.picture?.source ?? null;
  }

  setImage(image: Image | null): void {
    this.$record.picture = pictureOf(image);
    this.$changed();
  }

  getAltText(): string | null {
    return this.$record.altText;
  }

  /** Sets the text for handsets that cannot show the image. This one always can. */
  setAltText(text: string | null): void {
    this.$record.altText = text;
  }

  getAppearanceMode(): number {
    return this.$record.appearance;
  }

  /** @internal */
  override $minimumSize(): Size {
    const image = this.$record.picture?.snapshot;
    const frame = this.$record.appearance === Item.BUTTON ? 2 * margin() : 0;
    return image ? { width: image.getWidth() + frame, height: image.getHeight() + frame } : { width: 0, height: 0 };
  }

  /** @internal */
  override $naturalWidth(): number {
    return this.$minimumSize().width;
  }

  /** @internal */
  $heightAt(): number {
    return this.$minimumSize().height;
  }

  /** @internal An image that is too wide loses the same from each side. */
  $draw(g: Graphics, box: Rectangle, hasFocus: boolean): void {
    const image = this.$record.picture?.snapshot;
    if (!image) return;
    const isButton = this.$record.appearance === Item.BUTTON;
    if (isButton) drawField(g, box, hasFocus, hasFocus ? colors().highlight : colors().divider);
    const spare = box.width - image.getWidth();
    const isCentred = isButton || spare < 0 || (this.$item.layout & Item.LAYOUT_CENTER) === Item.LAYOUT_CENTER;
    drawPicture(g, image, box.x + (isCentred ? spare >> 1 : 0), box.y + ((box.height - image.getHeight()) >> 1));
  }
}
