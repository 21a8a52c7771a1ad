import { AlertType } from '../../../api/javax/microedition/lcdui/AlertType.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const alertTypeClass = boundClass(AlertType, 'javax/microedition/lcdui/AlertType')
  .forward('protected new()', 'boolean playSound(Display display)')
  .statics({
    'AlertType INFO': () => AlertType.INFO,
    'AlertType WARNING': () => AlertType.WARNING,
    'AlertType ERROR': () => AlertType.ERROR,
    'AlertType ALARM': () => AlertType.ALARM,
    'AlertType CONFIRMATION': () => AlertType.CONFIRMATION,
  });
