import { TiledLayer } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const tiledLayerClass = boundClass(TiledLayer, 'javax/microedition/lcdui/game/TiledLayer', {
  extends: 'Layer',
}).forward(
  'new(int, int, Image, int, int)',
  'void setStaticTileSet(Image, int, int)',
  'int createAnimatedTile(int)',
  'void setAnimatedTile(int, int)',
  'int getAnimatedTile(int)',
  'void setCell(int, int, int)',
  'void fillCells(int, int, int, int, int)',
  'int getCell(int, int)',
  'int getCellWidth()',
  'int getCellHeight()',
  'int getColumns()',
  'int getRows()',
  'void paint(Graphics)',
);
