package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Draws the tiles that show on a 240x320 screen, from an image that has one row of them. */
public class TiledLayer extends Layer {
    private final int[][] cells;
    private final Image tiles;
    private final int width, height;

    public TiledLayer(int columns, int rows, Image tiles, int tileWidth, int tileHeight) {
        cells = new int[rows][columns];
        this.tiles = tiles;
        width = tileWidth;
        height = tileHeight;
    }

    public void setCell(int column, int row, int tile) {
        cells[row][column] = tile;
    }

    public void paint(Graphics g) {
        for (int row = -y / height; y + row * height < 320; row++) {
            for (int column = -x / width; x + column * width < 240; column++) {
                int left = (cells[row][column] - 1) * width;
                g.drawRegion(tiles, left, 0, width, height, 0, x + column * width, y + row * height, 0);
            }
        }
    }
}
