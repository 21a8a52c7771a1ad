import type { Declaration } from '../binding/declaration.ts';
import { deviceControlClass } from '../com/nokia/mid/ui/DeviceControl.ts';
import { fullCanvasClass } from '../com/nokia/mid/ui/FullCanvas.ts';
import { canvasClass } from '../javax/microedition/lcdui/Canvas.ts';
import { commandClass } from '../javax/microedition/lcdui/Command.ts';
import { displayClass } from '../javax/microedition/lcdui/Display.ts';
import { displayableClass } from '../javax/microedition/lcdui/Displayable.ts';
import { gameCanvasClass } from '../javax/microedition/lcdui/game/GameCanvas.ts';
import { listenerInterfaces } from '../javax/microedition/lcdui/listeners.ts';
import { tickerClass } from '../javax/microedition/lcdui/Ticker.ts';

export const lcduiClasses: Declaration[] = [
  canvasClass,
  commandClass,
  deviceControlClass,
  displayClass,
  displayableClass,
  fullCanvasClass,
  gameCanvasClass,
  tickerClass,
  ...listenerInterfaces,
];
