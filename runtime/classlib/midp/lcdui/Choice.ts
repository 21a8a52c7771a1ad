import { Choice } from '../../../api/javax/microedition/lcdui/Choice.ts';
import { boundInterface } from '../../../jvm/binding/declaration.ts';

/** A Java `boolean[]` is bytes, so these two are converted by each class that implements the interface. */
export const FLAG_METHODS = {
  'int getSelectedFlags(boolean[] selectedArray_return)': (self: Choice, flags: Uint8Array): number => {
    const selected = Array.from(flags, Boolean);
    const count = self.getSelectedFlags(selected);
    flags.set(selected.map(Number));
    return count;
  },
  'void setSelectedFlags(boolean[] selectedArray)': (self: Choice, flags: Uint8Array): void =>
    self.setSelectedFlags(Array.from(flags, Boolean)),
};

export const choiceInterface = boundInterface<Choice>(
  'javax/microedition/lcdui/Choice',
  { grows: ['append', 'insert'] },
  Choice,
)
  .forward(
    'int size()',
    'String getString(int elementNum)',
    'Image? getImage(int elementNum)',
    'int append(String stringPart, Image? imagePart)',
    'void insert(int elementNum, String stringPart, Image? imagePart)',
    'void set(int elementNum, String stringPart, Image? imagePart)',
    'void delete(int elementNum)',
    'void deleteAll()',
    'boolean isSelected(int elementNum)',
    'int getSelectedIndex()',
    'void setSelectedIndex(int elementNum, boolean selected)',
    'int getFitPolicy()',
    'void setFitPolicy(int fitPolicy)',
    'Font getFont(int elementNum)',
    'void setFont(int elementNum, Font? font)',
  )
  .abstract(...Object.keys(FLAG_METHODS));
