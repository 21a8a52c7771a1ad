import { ImageItem } from '../../../api/javax/microedition/lcdui/ImageItem.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const imageItemClass = boundClass(ImageItem, 'javax/microedition/lcdui/ImageItem', { extends: 'Item' }).forward(
  'new(String?, Image?, int, String?)',
  'new(String?, Image?, int, String?, int)',
  'Image? getImage()',
  'void setImage(Image?)',
  'String? getAltText()',
  'void setAltText(String?)',
  'int getAppearanceMode()',
);
