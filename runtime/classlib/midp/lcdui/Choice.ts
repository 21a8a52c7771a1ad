import { Choice } from '../../../api/javax/microedition/lcdui/Choice.ts';
import { boundInterface } from '../../../jvm/binding/declaration.ts';

/** A Java `boolean[]` is bytes, so these two are converted by each class that implements the interface. */
export const FLAG_METHODS = {
  'int getSelectedFlags(boolean[])': (self: Choice, flags: Uint8Array): number => {
    const selected = Array.from(flags, Boolean);
    const count = self.getSelectedFlags(selected);
    flags.set(selected.map(Number));
    return count;
  },
  'void setSelectedFlags(boolean[])': (self: Choice, flags: Uint8Array): void =>
    self.setSelectedFlags(Array.from(flags, Boolean)),
};

export const choiceInterface = boundInterface<Choice>(
  'javax/microedition/lcdui/Choice',
  { grows: ['append', 'insert'] },
  Choice,
)
  .forward(
    'int size()',
    'String getString(int)',
    'Image? getImage(int)',
    'int append(String, Image?)',
    'void insert(int, String, Image?)',
    'void set(int, String, Image?)',
    'void delete(int)',
    'void deleteAll()',
    'boolean isSelected(int)',
    'int getSelectedIndex()',
    'void setSelectedIndex(int, boolean)',
    'int getFitPolicy()',
    'void setFitPolicy(int)',
    'Font getFont(int)',
    'void setFont(int, Font?)',
  )
  .abstract(...Object.keys(FLAG_METHODS));
