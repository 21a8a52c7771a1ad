/**
 * Lays out text in which a character is not simply the next glyph. bidi-js orders it and HarfBuzz shapes it, each with
 * Unicode tables of its own. The build makes this folder an asset, which `fonts.ts` reads when a text first needs it.
 */
import bidiFactory from 'bidi-js';
import { strFromU8, unzlibSync } from 'fflate';
import type { Assets } from '../../../kernel/assets.ts';
import { addCharacters, type CharacterTables } from './accents.ts';
import { HarfBuzz, type ShapedGlyph } from './harfbuzz.ts';
import { addShaped } from './pixel-fitting.ts';
import { COMPOSITIONS_PATH, layoutFilePath, PIXELS_PER_EM, SCRIPTS, type Script } from './scripts.ts';
import type { ShapedLine, TextRun, Typeface } from './shaped-line.ts';

interface ScriptRun extends TextRun {
  readonly script: Script | undefined;
}

/** The zero-width non-joiner and joiner, which belong to the script beside them. */
const JOINERS = '\u200c\u200d';

const bidi = bidiFactory();

const scriptOf = (character: string): Script | undefined =>
  SCRIPTS.find(({ characters }) => characters.test(character));

/** The runs of a text from left to right, and whether it starts at the right. */
function runsOf(text: string): [runs: ScriptRun[], isRightToLeft: boolean] {
  const embedding = bidi.getEmbeddingLevels(text);
  const { levels, paragraphs } = embedding;
  const runAt: { start: number; text: string; isRightToLeft: boolean; script: Script | undefined }[] = [];
  for (let index = 0; index < text.length; index++) {
    const [character, last] = [text[index], runAt.at(-1)];
    const script = JOINERS.includes(character)
      ? (last?.script ?? scriptOf(text.charAt(index + 1)))
      : scriptOf(character);
    const continues = last && last.script === script && levels[index] === levels[index - 1];
    runAt.push(continues ? last : { start: index, text: '', isRightToLeft: levels[index] % 2 === 1, script });
    runAt[index].text += character;
  }
  const ordered = new Set(bidi.getReorderedIndices(text, embedding).map((index) => runAt[index]));
  return [[...ordered], paragraphs[0].level === 1];
}

export class Shaper {
  private harfBuzz: HarfBuzz | undefined;
  private readonly fonts = new Map<Script, number>();
  private compositions: Record<string, string | undefined> | undefined;
  private readonly tables: CharacterTables = {
    compose: (base, accent) => {
      this.compositions ??= JSON.parse(strFromU8(this.assets.read(COMPOSITIONS_PATH)));
      return this.compositions?.[base + accent];
    },
    mirror: bidi.getMirroredCharacter,
  };

  constructor(private readonly assets: Assets) {}

  /** The text must not be empty. Its first letter decides its direction. */
  layOut(text: string, face: Typeface): ShapedLine {
    const line: ShapedLine = { width: 0, glyphs: [], carets: new Array(text.length + 1).fill(0) };
    const [runs, isRightToLeft] = runsOf(text);
    for (const run of runs) {
      if (run.script) addShaped(line, run, this.shape(run, run.script, face), run.script, face);
      else addCharacters(line, run, face, this.tables);
    }
    if (isRightToLeft) line.carets[0] = line.width;
    return line;
  }

  private shape({ text, isRightToLeft }: TextRun, script: Script, face: Typeface): ShapedGlyph[] {
    this.harfBuzz ??= new HarfBuzz(this.assets.read('shaper/harfbuzz.wasm'));
    const font = this.fonts.get(script) ?? this.harfBuzz.loadFont(unzlibSync(this.assets.read(layoutFilePath(script))));
    this.fonts.set(script, font);
    return this.harfBuzz.shape(font, PIXELS_PER_EM[face.size], text, isRightToLeft);
  }
}
