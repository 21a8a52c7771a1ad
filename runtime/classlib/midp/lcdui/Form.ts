import { Form } from '../../../api/javax/microedition/lcdui/Form.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { withoutNulls } from './without-nulls.ts';

export const formClass = boundClass(Form, 'javax/microedition/lcdui/Form', {
  extends: 'Screen',
  grows: ['append', 'insert'],
})
  .forward(
    'new(String?)',
    'int append(Item)',
    'int append(String)',
    'int append(Image)',
    'void insert(int, Item)',
    'void set(int, Item)',
    'void delete(int)',
    'void deleteAll()',
    'Item get(int)',
    'int size()',
    'void setItemStateListener(ItemStateListener?)',
    'int getWidth()',
    'int getHeight()',
  )
  .methods({
    'new(String?, Item[]?)': (title, items) => new Form(title, items && withoutNulls(items)),
  });
