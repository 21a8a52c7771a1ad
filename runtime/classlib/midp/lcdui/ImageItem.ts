import { ImageItem } from '../../../api/javax/microedition/lcdui/ImageItem.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const imageItemClass = boundClass(ImageItem, 'javax/microedition/lcdui/ImageItem', { extends: 'Item' }).forward(
  'new(String? label, Image? img, int layout, String? altText)',
  'new(String? label, Image? image, int layout, String? altText, int appearanceMode)',
  'Image? getImage()',
  'void setImage(Image? img)',
  'String? getAltText()',
  'void setAltText(String? text)',
  'int getAppearanceMode()',
);
