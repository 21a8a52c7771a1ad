import { Font, type Graphics, Image, Sprite } from 'jamjar/midp';
import { CELEBRATION_FRAMES } from '../rules/Battle.ts';
import type { Campaign } from '../rules/Campaign.ts';
import type { Field, Point } from '../rules/geometry.ts';
import { SHIELD_FRAMES } from '../rules/Player.ts';
import { boldFont, COLORS, drawOutlined, TOP_CENTER, TOP_LEFT } from './style.ts';

/** The cells of the status sheet that follow its ten digits. */
const FLAG = 10;
const TANK = 11;
const BANNER_FRAMES = 50;
const SLIDE_FRAMES = 4;
const SHUTTER_FRAMES = 8;
const AWARD_FRAMES = 16;

/** The part of a screen that is left below the status bar. */
export function fieldOf(width: number, height: number): Field {
  return { width, height: height - 12 * scaleFor(width) };
}

function scaleFor(width: number): number {
  return width >= 240 ? 2 : 1;
}

/** All that is drawn over the battle: the status bar, the gauges and announcements. */
export class Hud {
  readonly height: number;
  private readonly width: number;
  private readonly scale: number;
  private readonly font: Font;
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
    this.font = boldFont(field.width >= 176 ? Font.SIZE_LARGE : Font.SIZE_MEDIUM);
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
    const { player, boss, frame } = this.campaign.battle;
    const framesToEnd = boss.state === 'wrecked' ? CELEBRATION_FRAMES - boss.age : SHUTTER_FRAMES;
    this.drawShutter(g, SHUTTER_FRAMES - Math.min(frame, framesToEnd));
    if (award.framesLeft > 0) this.drawDigits(g, award.text, award.x - 11 * scale, award.y);
    this.updateBar();
    g.drawImage(this.bar, 0, 0, TOP_LEFT);
    const shieldWidth = width >> 2;
    if (player.shield > 0) {
      this.drawGauge(g, width - shieldWidth - 2, shieldWidth, player.shield / SHIELD_FRAMES, COLORS.shield);
    }
    if (boss.isPresent) this.drawGauge(g, 2, width - shieldWidth - 8, boss.armor / boss.model.armor, COLORS.danger);
    if (banner.framesLeft > 0) this.drawBanner(g);
  }

  /** A band across the screen, for when play has stopped. */
  drawNotice(g: Graphics, text: string): void {
    const height = this.font.getHeight() + 6;
    const y = this.height + ((this.campaign.battle.field.height - height) >> 1);
    g.setColor(COLORS.text);
    g.fillRect(0, y, this.width, height);
    g.setColor(COLORS.ink);
    g.fillRect(0, y + 1, this.width, height - 2);
    g.setColor(COLORS.text);
    g.setFont(this.font);
    g.drawString(text, this.width >> 1, y + 3, TOP_CENTER);
  }

  /** The transition at the start and end of a level: shutters that open and close. */
  private drawShutter(g: Graphics, closedFrames: number): void {
    if (closedFrames <= 0) return;
    const { height } = this.campaign.battle.field;
    g.setColor(COLORS.ink);
    for (let x = 0; x < this.width; x += 2 * SHUTTER_FRAMES) g.fillRect(x, this.height, 2 * closedFrames, height);
  }

  /** It slides in and out, and has no background that could hide a shell. */
  private drawBanner(g: Graphics): void {
    const { text, color, framesLeft } = this.banner;
    const slide = Math.max(0, framesLeft + SLIDE_FRAMES - BANNER_FRAMES) - Math.max(0, SLIDE_FRAMES - framesLeft);
    const x = (this.width >> 1) + (slide * this.width) / SLIDE_FRAMES;
    g.setFont(this.font);
    drawOutlined(g, text, x, this.height + (this.campaign.battle.field.height >> 2), color);
  }

  private updateBar(): void {
    const { said, scale, width, height } = this;
    const { levelNumber: level, stats } = this.campaign;
    const { score, spareTanks } = stats;
    if (said.level === level && said.score === score && said.spareTanks === spareTanks) return;
    Object.assign(said, { level, score, spareTanks });
    const g = this.bar.getGraphics();
    g.setColor(COLORS.panel);
    g.fillRect(0, 0, width, height);
    g.setColor(COLORS.rule);
    g.fillRect(0, height - 1, width, 1);
    this.drawGlyph(g, FLAG, scale, scale);
    this.drawGlyph(g, level, 2 + 8 * scale, scale);
    this.drawDigits(g, `${score}`.padStart(6, '0'), Math.min(width / 2 - 21 * scale, width - 98 * scale), scale);
    for (let n = 1; n <= spareTanks; n++) this.drawGlyph(g, TANK, width - 9 * n * scale, scale);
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
    const pitch = this.scale === 1 ? 7 : 12;
    for (let n = 0; n < digits.length; n++) this.drawGlyph(g, Number(digits[n]), x + pitch * n, y);
  }

  private drawGlyph(g: Graphics, cell: number, x: number, y: number): void {
    const { glyphs, scale } = this;
    g.drawRegion(glyphs, 9 * scale * cell, 0, 9 * scale, 10 * scale, Sprite.TRANS_NONE, x, y, TOP_LEFT);
  }
}
