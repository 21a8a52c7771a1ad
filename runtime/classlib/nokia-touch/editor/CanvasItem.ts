import { type Canvas, CustomItem } from '../../../api/index.ts';
import { checkAnchor, isAnchor, VCENTER } from '../../../api/javax/microedition/lcdui/anchors.ts';
import type { Overlay } from '../../../api/javax/microedition/lcdui/display/extensions.ts';
import { requestBars } from '../../../api/javax/microedition/lcdui/display/painting.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { exception, isInstance } from '../../../jvm/binding/helpers.ts';
import type { BoundObject, Reference } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';

/** A box that lies over a canvas or a CustomItem. Its subclasses are overlays. */
export abstract class CanvasItem {
  static readonly SCALE_NOT_ALLOWED = 0;
  static readonly SCALE_NEAREST = 1;
  static readonly SCALE_AVERAGE = 2;

  readonly $box = { x: 0, y: 0, width: 1, height: 1 };
  $parent: BoundObject | null = null;
  $isVisible = false;

  abstract $overlay(): Overlay;

  $host(): Canvas | CustomItem {
    if (!this.$parent) throw exception('IllegalStateException', 'The item has no parent');
    return this.$parent.peer as Canvas | CustomItem;
  }

  /** The items of its parent, from the top one down. */
  $stack(): Overlay[] {
    const host = this.$host();
    host.$overlays ??= [];
    return host.$overlays;
  }

  /** Asks for a frame, for which a canvas need not paint. */
  $redraw(): void {
    const host = this.$parent && this.$host();
    if (host instanceof CustomItem) host.repaint();
    else if (host) requestBars(host);
  }

  getParent(): Reference | null {
    return this.$parent;
  }

  setParent(parent: Reference | null): void {
    if (parent === this.$parent) return;
    const isHost = isInstance(parent, 'Canvas') || isInstance(parent, 'CustomItem');
    checkArgument(!parent || (!this.$parent && isHost), 'That cannot be the parent');
    if (this.$parent) {
      this.setVisible(false);
      this.$stack().splice(this.$stack().indexOf(this.$overlay()), 1);
    }
    this.$parent = parent as BoundObject | null;
    if (parent) this.$stack().unshift(this.$overlay());
  }

  isVisible(): boolean {
    return this.$isVisible;
  }

  setVisible(isVisible: boolean): void {
    this.$host(); // It must have a parent.
    this.$isVisible = isVisible;
    this.$redraw();
  }

  setSize(width: number, height: number): void {
    checkArgument(width > 0 && height > 0, 'The size must be positive');
    Object.assign(this.$box, { width, height });
    this.$redraw();
  }

  setPosition(x: number, y: number): void {
    Object.assign(this.$box, { x, y });
    this.$redraw();
  }

  getZPosition(): number {
    return this.$stack().length - 1 - this.$stack().indexOf(this.$overlay());
  }

  setZPosition(z: number): void {
    const stack = this.$stack();
    checkArgument(z >= 0, 'The position is negative');
    stack.splice(stack.indexOf(this.$overlay()), 1);
    stack.splice(Math.max(0, stack.length - z), 0, this.$overlay());
    this.$redraw();
  }
}

function place(self: CanvasItem, x: number, y: number, width: number, height: number): void {
  self.setSize(width, height);
  self.setPosition(x, y);
}

/** Text is laid out again at its new size, so scaling is resizing, whatever the mode. */
export const canvasItemClass = boundClass(CanvasItem, 'com/nokia/mid/ui/CanvasItem', { modifier: 'abstract' })
  .forward(
    'Object? getParent()',
    'void setParent(Object? theParent)',
    'boolean isVisible()',
    'void setVisible(boolean visible)',
    'void setSize(int width, int height)',
    'void setPosition(int x, int y)',
    'int getZPosition()',
    'void setZPosition(int z)',
  )
  .methods({
    'int getPositionX()': (self) => self.$box.x,
    'int getPositionY()': (self) => self.$box.y,
    'int getWidth()': (self) => self.$box.width,
    'int getHeight()': (self) => self.$box.height,
    'void setSize(int x, int y, int width, int height)': place,
    'void scale(int x, int y, int width, int height)': place,
    'void scale(int width, int height)': (self, width, height) => self.setSize(width, height),
    'void setScalingMode(int scaleMode, boolean aspectRatioPreserved, int anchor)': (_, mode, _keepsShape, anchor) => {
      checkArgument(mode >= 0 && mode <= CanvasItem.SCALE_AVERAGE, `${mode} is not a scaling mode`);
      checkAnchor(anchor, VCENTER);
    },
    'protected static boolean isValidImageAnchor(int anchor)': (anchor) => isAnchor(anchor, VCENTER),
  });
