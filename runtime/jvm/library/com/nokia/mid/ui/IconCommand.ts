import { IconCommand } from '../../../../../../api/com/nokia/mid/ui/IconCommand.ts';
import { boundClass } from '../../../../binding/declaration.ts';

declare module '../../../../binding/signature-types.ts' {
  interface JavaTypes {
    IconCommand: IconCommand;
  }
}

export const iconCommandClass = boundClass(IconCommand, 'com/nokia/mid/ui/IconCommand', {
  extends: 'Command',
  api: 'nokia-touch',
})
  .forward(
    'new(String, String?, int, int, int)',
    'int getIconId()',
    'Image? getUnselectedIcon()',
    'Image? getSelectedIcon()',
  )
  .methods({
    'new(String, int, int, int)': (label, type, priority, icon) => new IconCommand(label, null, type, priority, icon),
    'new(String, Image, Image?, int, int)': (label, icon, selected, type, priority) =>
      new IconCommand(label, null, type, priority, [icon, selected]),
    'new(String, String?, Image, Image?, int, int)': (label, longLabel, icon, selected, type, priority) =>
      new IconCommand(label, longLabel, type, priority, [icon, selected]),
  });
