import { Alert } from '../../../api/javax/microedition/lcdui/Alert.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const alertClass = boundClass(Alert, 'javax/microedition/lcdui/Alert', { extends: 'Screen' })
  .forward(
    'new(String? title)',
    'new(String? title, String? alertText, Image? alertImage, AlertType? alertType)',
    'int getDefaultTimeout()',
    'int getTimeout()',
    'void setTimeout(int time)',
    'String? getString()',
    'void setString(String? str)',
    'Image? getImage()',
    'void setImage(Image? img)',
    'AlertType? getType()',
    'void setType(AlertType? type)',
    'Gauge? getIndicator()',
    'void setIndicator(Gauge? indicator)',
    'void addCommand(Command cmd)',
  )
  .statics({ 'Command DISMISS_COMMAND': () => Alert.DISMISS_COMMAND });
