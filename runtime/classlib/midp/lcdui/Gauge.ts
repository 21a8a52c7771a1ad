import { Gauge } from '../../../api/javax/microedition/lcdui/Gauge.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const gaugeClass = boundClass(Gauge, 'javax/microedition/lcdui/Gauge', { extends: 'Item' }).forward(
  'new(String? label, boolean interactive, int maxValue, int initialValue)',
  'boolean isInteractive()',
  'int getValue()',
  'void setValue(int value)',
  'int getMaxValue()',
  'void setMaxValue(int maxValue)',
);
