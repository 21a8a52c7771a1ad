import { Font, type Graphics, Image, Sprite } from 'jamjar/midp';
import type { Campaign } from '../rules/Campaign.ts';
import type { Field, Point } from '../rules/geometry.ts';
import { SHIELD_FRAMES } from '../rules/Player.ts';
import { boldFont, COLORS, TOP_CENTER, TOP_LEFT } from './style.ts';

/** The cells of the status sheet that follow its ten digits. */
const FLAG = 10;
const TANK = 11;
const BANNER_FRAMES = 45;
const AWARD_FRAMES = 16;

/** The part of a screen that is left below the status bar. */
export function fieldOf(width: number, height: number): Field {
  return { width, height: height - 12 * scaleFor(width) };
}

function scaleFor(width: number): number {
  return width >= 240 ? 2 : 1;
}

/** All that is drawn over the battle: the status bar, the gauges and announcements. */
export class Dashboard {
  readonly height: number;
  private readonly width: number;
  private readonly scale: number;
  private readonly glyphs: Image;
  /** The bar is drawn again only when what it says has changed. */
  private readonly bar: Image;
  private readonly said = { level: 0, score: 0, spareTanks: 0 };
  private readonly banner = { text: '', color: 0, framesLeft: 0 };
  private readonly award = { x: 0, y: 0, text: '', framesLeft: 0 };

  constructor(
    private readonly campaign: Campaign,
    screenHeight: number,
  ) {
    const { field } = campaign.battle;
    this.width = field.width;
    this.height = screenHeight - field.height;
    this.scale = scaleFor(field.width);
    this.glyphs = Image.createImage(`/status-${this.scale}.png`);
    this.bar = Image.createImage(this.width, this.height);
  }

  announce(text: string, color: number): void {
    Object.assign(this.banner, { text, color, framesLeft: BANNER_FRAMES });
  }

  showAward(points: number, { x, y }: Point): void {
    Object.assign(this.award, { x, y, text: `${points}`, framesLeft: AWARD_FRAMES });
  }

  step(): void {
    this.banner.framesLeft--;
    this.award.framesLeft--;
    this.award.y--;
  }

  paint(g: Graphics): void {
    const { award, banner, scale, width } = this;
    const { player, boss } = this.campaign.battle;
    if (award.framesLeft > 0) this.drawDigits(g, award.text, award.x - 11 * scale, award.y);
    this.updateBar();
    g.drawImage(this.bar, 0, 0, TOP_LEFT);
    const shieldWidth = width >> 2;
    if (player.shield > 0) {
      this.drawGauge(g, width - shieldWidth - 2, shieldWidth, player.shield / SHIELD_FRAMES, COLORS.shield);
    }
    if (boss.isPresent) this.drawGauge(g, 2, width - shieldWidth - 8, boss.armor / boss.model.armor, COLORS.danger);
    const opening = Math.min(4, banner.framesLeft, BANNER_FRAMES + 1 - banner.framesLeft) / 4;
    if (opening > 0) this.drawBanner(g, banner.text, banner.color, opening);
  }

  /** @param opening How much of its height shows, up to 1. */
  drawBanner(g: Graphics, text: string, color: number, opening = 1): void {
    const font = boldFont(Font.SIZE_MEDIUM);
    const middle = this.height + (this.campaign.battle.field.height >> 2);
    const half = Math.round(opening * (font.getHeight() / 2 + 3));
    g.setColor(color);
    g.fillRect(0, middle - half, this.width, 2 * half);
    g.setColor(COLORS.ink);
    g.fillRect(0, middle - half + 1, this.width, 2 * half - 2);
    if (opening < 1) return;
    g.setColor(color);
    g.setFont(font);
    g.drawString(text, this.width >> 1, middle - (font.getHeight() >> 1), TOP_CENTER);
  }

  private updateBar(): void {
    const { said, scale, width, height } = this;
    const { levelNumber: level, company } = this.campaign;
    const { score, spareTanks } = company;
    if (said.level === level && said.score === score && said.spareTanks === spareTanks) return;
    Object.assign(said, { level, score, spareTanks });
    const g = this.bar.getGraphics();
    g.setColor(COLORS.panel);
    g.fillRect(0, 0, width, height);
    g.setColor(COLORS.rule);
    g.fillRect(0, height - 1, width, 1);
    this.drawGlyph(g, FLAG, scale, scale);
    this.drawGlyph(g, level, 10 * scale, scale);
    this.drawDigits(g, `${score}`.padStart(6, '0'), Math.min(width / 2 - 21 * scale, width - 94 * scale), scale);
    for (let n = 1; n <= spareTanks; n++) this.drawGlyph(g, TANK, width - (8 * n + 1) * scale, scale);
  }

  private drawGauge(g: Graphics, x: number, width: number, share: number, color: number): void {
    const y = this.height + 2;
    const height = 3 + 2 * this.scale;
    const filled = Math.ceil((width - 2) * share);
    g.setColor(COLORS.ink);
    g.fillRect(x, y, width, height);
    g.setColor(color);
    g.fillRect(x + 1, y + 1, filled, height - 2);
    g.setColor(COLORS.text);
    g.fillRect(x + 1, y + 1, filled, 1);
  }

  private drawDigits(g: Graphics, digits: string, x: number, y: number): void {
    for (let n = 0; n < digits.length; n++) this.drawGlyph(g, Number(digits[n]), x + 7 * this.scale * n, y);
  }

  private drawGlyph(g: Graphics, cell: number, x: number, y: number): void {
    const { glyphs, scale } = this;
    g.drawRegion(glyphs, 9 * scale * cell, 0, 9 * scale, 10 * scale, Sprite.TRANS_NONE, x, y, TOP_LEFT);
  }
}
