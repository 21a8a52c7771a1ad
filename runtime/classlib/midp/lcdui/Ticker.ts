import { Ticker } from '../../../api/javax/microedition/lcdui/Ticker.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const tickerClass = boundClass(Ticker, 'javax/microedition/lcdui/Ticker').forward(
  'new(String str)',
  'String getString()',
  'void setString(String str)',
);
