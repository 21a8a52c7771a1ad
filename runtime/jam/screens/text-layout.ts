import type { Palette } from '../../api/javax/microedition/lcdui/theme.ts';
import type { BitmapFont } from '../../graphics/text/fonts.ts';
import { wrap } from './line-breaking.ts';
import type { Paragraph, TextPage } from './page.ts';
import type { Theme } from './theme.ts';

/** A suite chooses much of the text, and can make it any length. */
const MAX_LINES = 40;
const MAX_HEADING_LINES = 3;

interface Style {
  readonly font: keyof Theme['fonts'];
  readonly color: keyof Palette;
  readonly onDark?: keyof Palette;
  /** Whether it follows the paragraph before with no gap. */
  readonly tight?: true;
}

const STYLES: Record<Paragraph['style'], Style> = {
  heading: { font: 'bold', color: 'text', onDark: 'barText' },
  body: { font: 'body', color: 'text', onDark: 'barText' },
  note: { font: 'small', color: 'mutedText', onDark: 'barMutedText' },
  label: { font: 'small', color: 'mutedText' },
  value: { font: 'body', color: 'text', tight: true },
  error: { font: 'smallBold', color: 'error' },
  code: { font: 'small', color: 'mutedText', tight: true },
};

interface Line {
  readonly text: string;
  readonly font: BitmapFont;
  readonly color: number;
  readonly x: number;
  readonly y: number;
}

/** Positions are from the top left of the body, before it is scrolled. */
export interface TextLayout {
  readonly icon: { readonly x: number; readonly y: number; readonly side: number } | null;
  readonly lines: readonly Line[];
  readonly height: number;
}

export function layOutText(page: TextPage, theme: Theme): TextLayout {
  return page.kind === 'card' ? layOutCard(page, theme) : layOutArticle(page, theme);
}

/** The icon is as large as the text leaves room for, and is left out if it would push the text off the screen. */
function layOutCard(page: TextPage, theme: Theme): TextLayout {
  const { width, bodyHeight, iconSide } = theme;
  const inset = 2 * theme.margin;
  const text = layOutColumn(page, page.paragraphs, theme, width - 2 * inset);
  const side = [2 * iconSide, iconSide].find((option) => option + text.height + 3 * inset <= bodyHeight) ?? 0;
  const iconRoom = side && side + inset;
  const top = Math.max(inset, Math.floor((bodyHeight - iconRoom - text.height) / 2));
  const centred = (length: number) => Math.floor((width - length) / 2);
  return {
    icon: side ? { x: centred(side), y: top, side } : null,
    lines: text.lines.map((line) => ({
      ...line,
      x: centred(line.font.stringWidth(line.text)),
      y: top + iconRoom + line.y,
    })),
    height: top + iconRoom + text.height + inset,
  };
}

function layOutArticle(page: TextPage, theme: Theme): TextLayout {
  const { width, iconSide: side } = theme;
  const inset = 2 * theme.margin;
  const heading = layOutColumn(page, page.paragraphs.slice(0, 1), theme, width - 3 * inset - side);
  const rest = layOutColumn(page, page.paragraphs.slice(1), theme, width - 2 * inset);
  const headerHeight = Math.max(side, heading.height);
  const inHeader = (length: number) => inset + Math.floor((headerHeight - length) / 2);
  const restTop = headerHeight + 2 * inset;
  return {
    icon: { x: inset, y: inHeader(side), side },
    lines: [
      ...heading.lines.map((line) => ({ ...line, x: 2 * inset + side, y: inHeader(heading.height) + line.y })),
      ...rest.lines.map((line) => ({ ...line, x: inset, y: restTop + line.y })),
    ],
    height: restTop + rest.height + inset,
  };
}

function layOutColumn(
  page: TextPage,
  paragraphs: readonly Paragraph[],
  theme: Theme,
  width: number,
): Omit<TextLayout, 'icon'> {
  const lines: Line[] = [];
  let y = 0;
  let previous: Paragraph['style'] | null = null;
  for (const paragraph of paragraphs) {
    const style = STYLES[paragraph.style];
    const font = theme.fonts[style.font];
    const color = theme.colors[page.dark ? (style.onDark ?? style.color) : style.color];
    if (previous && !(style.tight && (previous === 'label' || previous === paragraph.style))) y += theme.margin + 1;
    previous = paragraph.style;
    for (const text of wrap(paragraph.text, font, width, previous === 'heading' ? MAX_HEADING_LINES : MAX_LINES)) {
      lines.push({ text, font, color, x: 0, y });
      y += font.height;
    }
  }
  return { lines, height: y };
}
