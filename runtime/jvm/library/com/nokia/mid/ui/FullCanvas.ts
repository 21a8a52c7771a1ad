import { FullCanvas } from '../../../../../../api/com/nokia/mid/ui/FullCanvas.ts';
import { boundClass } from '../../../../binding/declaration.ts';

export const fullCanvasClass = boundClass(FullCanvas, 'com/nokia/mid/ui/FullCanvas', {
  extends: 'Canvas',
  modifier: 'abstract',
  api: 'nokia-ui',
}).forward('new()', 'void addCommand(Command?)', 'void setCommandListener(CommandListener?)');
