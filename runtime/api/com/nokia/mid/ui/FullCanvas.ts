import { IllegalStateException } from '../../../../java/lang/IllegalStateException.ts';
import { Canvas } from '../../../../javax/microedition/lcdui/Canvas.ts';
import type { Command } from '../../../../javax/microedition/lcdui/Command.ts';
import type { CommandListener } from '../../../../javax/microedition/lcdui/CommandListener.ts';
import { canvasArea } from '../../../../javax/microedition/lcdui/display/areas.ts';

/** Nokia's canvas that fills the screen from the start. It takes no commands, so the soft keys reach `keyPressed`. */
export abstract class FullCanvas extends Canvas {
  static readonly KEY_UP_ARROW = -1;
  static readonly KEY_DOWN_ARROW = -2;
  static readonly KEY_LEFT_ARROW = -3;
  static readonly KEY_RIGHT_ARROW = -4;
  static readonly KEY_SOFTKEY3 = -5;
  static readonly KEY_SOFTKEY1 = -6;
  static readonly KEY_SOFTKEY2 = -7;
  static readonly KEY_SEND = -10;
  static readonly KEY_END = -11;

  constructor() {
    super();
    this.$canvas.isFullScreen = true;
    this.$displayable.knownSize = this.$canvas.area = canvasArea(true);
  }

  override addCommand(_command: Command | null): void {
    throw new IllegalStateException('A FullCanvas cannot have commands');
  }

  override setCommandListener(_listener: CommandListener | null): void {
    throw new IllegalStateException('A FullCanvas cannot have a command listener');
  }
}
