import { Command, type Image } from '../../api/index.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';
import { checkArgument } from '../cldc/checks.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    IconCommand: IconCommand;
  }
}

const OWN_ICONS = -1;

/** A command with an icon, from Nokia's touch phones. This handset's soft keys show only its label. */
export class IconCommand extends Command {
  static readonly ICON_ADD_CONTACT = 0;
  static readonly ICON_BACK = 1;
  static readonly ICON_OPTIONS = 2;
  static readonly ICON_SEND_SMS = 3;
  static readonly ICON_OK = 4;

  readonly $icon: number | readonly [unselected: Image, selected: Image | null];

  /** @param icon One of the `ICON_` constants, or the suite's own images. */
  constructor(label: string, longLabel: string | null, type: number, priority: number, icon: IconCommand['$icon']) {
    super(label, longLabel, type, priority);
    const isUnknown = typeof icon === 'number' && (icon < 0 || icon > IconCommand.ICON_OK);
    const isMisplaced = icon === IconCommand.ICON_BACK && type !== Command.BACK && type !== Command.EXIT;
    checkArgument(!isUnknown && !isMisplaced, `${icon} is not an icon for this command`);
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

export const iconCommandClass = boundClass(IconCommand, 'com/nokia/mid/ui/IconCommand', {
  extends: 'Command',
})
  .forward(
    'new(String shortLabel, String? longLabel, int commandType, int priority, int iconId)',
    'int getIconId()',
    'Image? getUnselectedIcon()',
    'Image? getSelectedIcon()',
  )
  .methods({
    'new(String label, int commandType, int priority, int iconId)': (label, type, priority, icon) =>
      new IconCommand(label, null, type, priority, icon),
    'new(String label, Image unselectedIcon, Image? selectedIcon, int commandType, int priority)': (
      label,
      icon,
      selected,
      type,
      priority,
    ) => new IconCommand(label, null, type, priority, [icon, selected]),
    'new(String shortLabel, String? longLabel, Image unselectedIcon, Image? selectedIcon, int commandType, int priority)':
      (label, longLabel, icon, selected, type, priority) =>
        new IconCommand(label, longLabel, type, priority, [icon, selected]),
  });
