import { Form } from '../../../api/javax/microedition/lcdui/Form.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { withoutNulls } from './without-nulls.ts';

export const formClass = boundClass(Form, 'javax/microedition/lcdui/Form', {
  extends: 'Screen',
  grows: ['append', 'insert'],
})
  .forward(
    'new(String? title)',
    'int append(Item item)',
    'int append(String str)',
    'int append(Image img)',
    'void insert(int itemNum, Item item)',
    'void set(int itemNum, Item item)',
    'void delete(int itemNum)',
    'void deleteAll()',
    'Item get(int itemNum)',
    'int size()',
    'void setItemStateListener(ItemStateListener? iListener)',
    'int getWidth()',
    'int getHeight()',
  )
  .methods({
    'new(String? title, Item[]? items)': (title, items) => new Form(title, items && withoutNulls(items)),
  });
