import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { Command } from '../../../../javax/microedition/lcdui/Command.ts';
import type { Image } from '../../../../javax/microedition/lcdui/Image.ts';

const OWN_ICONS = -1;

/** A command with an icon, from Nokia's touch phones. This handset's soft keys show only its label. */
export class IconCommand extends Command {
  static readonly ICON_ADD_CONTACT = 0;
  static readonly ICON_BACK = 1;
  static readonly ICON_OPTIONS = 2;
  static readonly ICON_SEND_SMS = 3;
  static readonly ICON_OK = 4;

  /** @internal */
  readonly $icon: number | readonly [unselected: Image, selected: Image | null];

  /** @param icon One of the `ICON_` constants, or the suite's own images. */
  constructor(label: string, longLabel: string | null, type: number, priority: number, icon: IconCommand['$icon']) {
    super(label, longLabel, type, priority);
    const isUnknown = typeof icon === 'number' && (icon < 0 || icon > IconCommand.ICON_OK);
    if (isUnknown || (icon === IconCommand.ICON_BACK && type !== Command.BACK && type !== Command.EXIT)) {
      throw new IllegalArgumentException(`${icon} is not an icon for this command`);
    }
    this.$icon = icon;
  }

  getIconId(): number {
    return typeof this.$icon === 'number' ? this.$icon : OWN_ICONS;
  }

  getUnselectedIcon(): Image | null {
    return typeof this.$icon === 'number' ? null : this.$icon[0];
  }

  getSelectedIcon(): Image | null {
    return typeof this.$icon === 'number' ? null : this.$icon[1];
  }
}
