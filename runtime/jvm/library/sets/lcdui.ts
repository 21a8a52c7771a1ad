import type { Declaration } from '../binding/declaration.ts';
import { deviceControlClass } from '../com/nokia/mid/ui/DeviceControl.ts';
import { fullCanvasClass } from '../com/nokia/mid/ui/FullCanvas.ts';
import { alertClass } from '../javax/microedition/lcdui/Alert.ts';
import { alertTypeClass } from '../javax/microedition/lcdui/AlertType.ts';
import { canvasClass } from '../javax/microedition/lcdui/Canvas.ts';
import { choiceInterface } from '../javax/microedition/lcdui/Choice.ts';
import { choiceGroupClass } from '../javax/microedition/lcdui/ChoiceGroup.ts';
import { commandClass } from '../javax/microedition/lcdui/Command.ts';
import { customItemClass } from '../javax/microedition/lcdui/CustomItem.ts';
import { dateFieldClass } from '../javax/microedition/lcdui/DateField.ts';
import { displayClass } from '../javax/microedition/lcdui/Display.ts';
import { displayableClass } from '../javax/microedition/lcdui/Displayable.ts';
import { formClass } from '../javax/microedition/lcdui/Form.ts';
import { gaugeClass } from '../javax/microedition/lcdui/Gauge.ts';
import { gameCanvasClass } from '../javax/microedition/lcdui/game/GameCanvas.ts';
import { imageItemClass } from '../javax/microedition/lcdui/ImageItem.ts';
import { itemClass } from '../javax/microedition/lcdui/Item.ts';
import { listClass } from '../javax/microedition/lcdui/List.ts';
import { listenerInterfaces } from '../javax/microedition/lcdui/listeners.ts';
import { screenClass } from '../javax/microedition/lcdui/Screen.ts';
import { spacerClass } from '../javax/microedition/lcdui/Spacer.ts';
import { stringItemClass } from '../javax/microedition/lcdui/StringItem.ts';
import { textBoxClass } from '../javax/microedition/lcdui/TextBox.ts';
import { textFieldClass } from '../javax/microedition/lcdui/TextField.ts';
import { tickerClass } from '../javax/microedition/lcdui/Ticker.ts';

export const lcduiClasses: Declaration[] = [
  alertClass,
  alertTypeClass,
  canvasClass,
  choiceGroupClass,
  choiceInterface,
  commandClass,
  customItemClass,
  dateFieldClass,
  deviceControlClass,
  displayClass,
  displayableClass,
  formClass,
  fullCanvasClass,
  gameCanvasClass,
  gaugeClass,
  imageItemClass,
  itemClass,
  listClass,
  screenClass,
  spacerClass,
  stringItemClass,
  textBoxClass,
  textFieldClass,
  tickerClass,
  ...listenerInterfaces,
];
