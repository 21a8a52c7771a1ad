import type { Choice } from '../Choice.ts';
import { bodyFont } from '../drawing/metrics.ts';
import { pictureOf } from '../drawing/picture.ts';
import type { Font } from '../Font.ts';
import type { Image } from '../Image.ts';
import type { Extensible } from '../items/mixin.ts';
import type { ChoiceModel } from './choice-model.ts';

/** Adds the methods of `Choice` to a class, whose subclass supplies `$choice`. */
export function withChoice<Base extends Extensible>(base: Base): Base & Extensible<Choice> {
  abstract class WithChoice extends base implements Choice {
    abstract readonly $choice: ChoiceModel;

    size(): number {
      return this.$choice.elements.length;
    }

    getString(index: number): string {
      return this.$choice.at(index).text;
    }

    getImage(index: number): Image | null {
      return this.$choice.at(index).picture?.source ?? null;
    }

    append(text: string, image: Image | null): number {
      return this.$choice.insert(this.$choice.elements.length, text, image);
    }

    insert(index: number, text: string, image: Image | null): void {
      this.$choice.insert(index, text, image);
    }

    set(index: number, text: string, image: Image | null): void {
      this.$choice.update(index, { text, picture: pictureOf(image) });
    }

    delete(index: number): void {
      this.$choice.delete(index);
    }

    deleteAll(): void {
      this.$choice.deleteAll();
    }

    isSelected(index: number): boolean {
      return this.$choice.isSelected(index);
    }

    getSelectedIndex(): number {
      return this.$choice.selectedIndex();
    }

    setSelectedIndex(index: number, selected: boolean): void {
      this.$choice.select(index, selected);
    }

    getSelectedFlags(flags: boolean[]): number {
      return this.$choice.readFlags(flags);
    }

    setSelectedFlags(flags: readonly boolean[]): void {
      this.$choice.writeFlags(flags);
    }

    getFitPolicy(): number {
      return this.$choice.fitPolicy;
    }

    setFitPolicy(fitPolicy: number): void {
      this.$choice.setFitPolicy(fitPolicy);
    }

    getFont(index: number): Font {
      return this.$choice.at(index).font;
    }

    setFont(index: number, font: Font | null): void {
      this.$choice.update(index, { font: font ?? bodyFont() });
    }
  }
  return WithChoice;
}
