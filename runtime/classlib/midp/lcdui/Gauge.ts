import { Gauge } from '../../../api/javax/microedition/lcdui/Gauge.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const gaugeClass = boundClass(Gauge, 'javax/microedition/lcdui/Gauge', { extends: 'Item' }).forward(
  'new(String?, boolean, int, int)',
  'boolean isInteractive()',
  'int getValue()',
  'void setValue(int)',
  'int getMaxValue()',
  'void setMaxValue(int)',
);
