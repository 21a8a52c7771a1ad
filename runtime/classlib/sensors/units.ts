import { slot } from '../../api/core/context.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject, reserve } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

interface Unit extends JavaObject {
  symbol: string;
}

export interface MeasurementRange extends JavaObject {
  smallest: number;
  largest: number;
  resolution: number;
}

const units = slot('sensors.units', () => new Map<string, Unit>());

export function unitOf(symbol: string): Unit {
  checkArgument(symbol !== '', 'The symbol is empty');
  let unit = units().get(symbol);
  if (!unit) {
    reserve(2 * symbol.length);
    unit = newObject<Unit>('javax/microedition/sensor/Unit', { symbol });
    units().set(symbol, unit);
  }
  return unit;
}

export const unitClasses = [
  javaClass<Unit>('javax/microedition/sensor/Unit')
    .state({ symbol: '' })
    .methods({
      'static Unit getUnit(String symbol)': unitOf,
      'String toString()': (self) => self.symbol,
    }),
  javaClass<MeasurementRange>('javax/microedition/sensor/MeasurementRange')
    .state({ smallest: 0, largest: 0, resolution: 0 })
    .methods({
      'new(double smallest, double largest, double resolution)': (self, smallest, largest, resolution) => {
        checkArgument(smallest <= largest && resolution >= 0, 'That is not a range');
        Object.assign(self, { smallest, largest, resolution });
      },
      'double getSmallestValue()': (self) => self.smallest,
      'double getLargestValue()': (self) => self.largest,
      'double getResolution()': (self) => self.resolution,
    }),
];
