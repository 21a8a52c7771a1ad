import { FullCanvas } from '../../api/com/nokia/mid/ui/FullCanvas.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';

export const fullCanvasClass = boundClass(FullCanvas, 'com/nokia/mid/ui/FullCanvas', {
  extends: 'Canvas',
  modifier: 'abstract',
}).forward('protected new()', 'void addCommand(Command? cmd)', 'void setCommandListener(CommandListener? l)');
