import {
  Canvas,
  DirectGraphics,
  DirectUtils,
  Display,
  Font,
  Graphics,
  Image,
  LayerManager,
  MIDlet,
  Sprite,
  TiledLayer,
} from 'jamjar/midp';

/** The TypeScript version of test/fixtures/suites/drawing. */
export class Main extends MIDlet {
  startApp() {
    Display.getDisplay(this).setCurrent(new Sampler());
  }

  pauseApp() {}

  destroyApp() {}
}

class Sampler extends Canvas {
  private readonly pattern = Image.createImage('/pattern.gif');

  paint(g: Graphics) {
    g.setColor(0xffffff);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    shapes(g);
    g.translate(0, 55);
    text(g);
    g.translate(0, 120);
    layers(g, this.pattern);
    g.translate(0, 60);
    nokia(DirectUtils.getDirectGraphics(g), this.pattern);
  }
}

function shapes(g: Graphics) {
  g.setColor(255, 200, 60);
  g.fillArc(4, 4, 44, 44, 30, 300);
  g.fillRoundRect(56, 4, 50, 44, 16, 16);
  g.fillTriangle(114, 48, 134, 4, 160, 40);
  g.setGrayScale(0);
  g.drawArc(4, 4, 44, 44, 30, 300);
  g.drawRoundRect(56, 4, 50, 44, 16, 16);
  g.setStrokeStyle(Graphics.DOTTED);
  g.drawRect(170, 4, 60, 44);
  g.drawLine(170, 4, 230, 48);
}

function text(g: Graphics) {
  let y = 0;
  for (const size of [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE]) {
    g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, size));
    g.drawString('Jam Игра Việt 游戏 게임', 4, y, 0);
    y += g.getFont().getHeight() + 2;
    g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD | Font.STYLE_ITALIC, size));
    g.drawSubstring('A Bold one', 2, 4, 4, y, 0);
    g.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_UNDERLINED, size));
    g.drawChars([...'Monospace'], 0, 9, 236, y, Graphics.TOP | Graphics.RIGHT);
    y += g.getFont().getHeight() + 2;
  }
}

function layers(g: Graphics, pattern: Image) {
  const manager = new LayerManager();
  const hero = new Sprite(pattern);
  hero.setTransform(Sprite.TRANS_ROT90);
  hero.setPosition(20, 12);
  const ground = new TiledLayer(20, 5, pattern, 13, 9);
  ground.fillCells(0, 3, 20, 2, ground.createAnimatedTile(1));
  manager.append(hero);
  manager.append(ground);
  manager.setViewWindow(5, 0, 232, 45);
  manager.paint(g, 4, 0);
  console.log('landed', hero.collidesWith(ground, false));
  hero.move(0, 8);
  console.log('landed', hero.collidesWith(ground, true));
}

function nokia(direct: DirectGraphics, pattern: Image) {
  direct.fillPolygon([30, 46, 4, 56, 14], 0, [0, 50, 18, 18, 50], 0, 5, 0xff2060c0);
  direct.fillTriangle(20, 10, 100, 10, 60, 45, 0x80ff0000);
  direct.drawImage(pattern, 110, 10, 0, DirectGraphics.ROTATE_90 | DirectGraphics.FLIP_VERTICAL);
  const pixels = new Int16Array(32 * 32).map((_, i) => (((i % 32) / 2) << 12) | ((i / 64) << 4));
  direct.drawPixels(pixels, true, 0, 32, 130, 10, 32, 32, 0, DirectGraphics.TYPE_USHORT_4444_ARGB);
  direct.getPixels(pixels, 0, 1, 161, 41, 1, 1, direct.getNativePixelFormat());
  console.log('pixel', (pixels[0] & 0xffff).toString(16));
}
