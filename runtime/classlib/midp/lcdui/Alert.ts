import { Alert } from '../../../api/javax/microedition/lcdui/Alert.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const alertClass = boundClass(Alert, 'javax/microedition/lcdui/Alert', { extends: 'Screen' })
  .forward(
    'new(String?)',
    'new(String?, String?, Image?, AlertType?)',
    'int getDefaultTimeout()',
    'int getTimeout()',
    'void setTimeout(int)',
    'String? getString()',
    'void setString(String?)',
    'Image? getImage()',
    'void setImage(Image?)',
    'AlertType? getType()',
    'void setType(AlertType?)',
    'Gauge? getIndicator()',
    'void setIndicator(Gauge?)',
    'void addCommand(Command)',
  )
  .statics({ 'Command DISMISS_COMMAND': () => Alert.DISMISS_COMMAND });
