import { TiledLayer } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const tiledLayerClass = boundClass(TiledLayer, 'javax/microedition/lcdui/game/TiledLayer', {
  extends: 'Layer',
}).forward(
  'new(int columns, int rows, Image image, int tileWidth, int tileHeight)',
  'void setStaticTileSet(Image image, int tileWidth, int tileHeight)',
  'int createAnimatedTile(int staticTileIndex)',
  'void setAnimatedTile(int animatedTileIndex, int staticTileIndex)',
  'int getAnimatedTile(int animatedTileIndex)',
  'void setCell(int col, int row, int tileIndex)',
  'void fillCells(int col, int row, int numCols, int numRows, int tileIndex)',
  'int getCell(int col, int row)',
  'final int getCellWidth()',
  'final int getCellHeight()',
  'final int getColumns()',
  'final int getRows()',
  'final void paint(Graphics g)',
);
