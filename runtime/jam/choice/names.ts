/** Reads screen sizes and handset models from names as people write them. It is loaded only when a suite is read. */
import { MODEL_TABLE } from './model-table.ts';
import { parseSize, type Size } from './sizes.ts';
import { VENDOR_NAMES, VENDORS, type Vendor } from './vendors.ts';

export interface Model {
  readonly vendor: Vendor;
  readonly name: string;
  /** The id of the nearest built-in profile. */
  readonly profile: string;
  readonly screen: Size;
}

/** What helps to tell a model from a word or number that only looks like one. */
export interface NameContext {
  /** The suite's own name. */
  readonly title: string;
  /** The vendor whose classes or key codes the suite uses. */
  readonly vendor?: Vendor;
}

export const MODELS: readonly Model[] = VENDOR_NAMES.flatMap((vendor) =>
  MODEL_TABLE[vendor].flatMap(([profile, screen, names]) =>
    names.split(/\s+/).map((name) => ({ vendor, name, profile, screen: parseSize(screen) as Size })),
  ),
);

const MODELS_BY_NAME = new Map<string, Model[]>();
for (const model of MODELS) MODELS_BY_NAME.set(model.name.toLowerCase(), [...named(model.name.toLowerCase()), model]);

const PREFIXES = VENDOR_NAMES.map((vendor) => ({ vendor, pattern: new RegExp(`^(?:${VENDORS[vendor].spellings})`) }));

/** A name with several sizes belongs to a build for all of them, so it gives none. */
export function sizeIn(text: string): Size | undefined {
  // Russian sites write the Cyrillic letter that looks like an x.
  const matches = [...text.matchAll(/(?<!\d)(?=(\d{2,4}) ?([x×х*_-]) ?(\d{2,4})(?!\d))/gi)];
  const sizes = matches.flatMap(([, width, sign, height]) => {
    const size = { width: Number(width), height: Number(height) };
    return isModelsScreen(size) || (!'_-'.includes(sign) && isPlausible(size)) ? size : [];
  });
  return agreeOnScreen(sizes) ? sizes[0] : undefined;
}

/** A name with models of several screens gives none. */
export function modelIn(text: string, context: NameContext): Model | undefined {
  const words = wordsOf(text);
  // A title in another script, such as Chinese, is not among the words.
  const startsWithTitle = /^\D*\p{L}/u.test(text);
  const models = words.flatMap((word, index) => {
    const before = words.slice(Math.max(0, index - 2), index).map((each) => each.toLowerCase());
    const isLast = (index > 0 || startsWithTitle) && index === words.length - 1;
    return withVendor(word.toLowerCase(), before) ?? withoutVendor(word, isLast, context) ?? [];
  });
  return agreeOnScreen(models.map(({ screen }) => screen)) ? models[0] : undefined;
}

function wordsOf(text: string): string[] {
  const joined = text
    .replace(/n[ _-]?gage/gi, 'NGage')
    .replace(/(?<=\d{4})[ _-]?(?:(c)lassic|(s)lide|(s)upernova)/gi, '$1$2$3');
  return joined.replace(/(?<=[a-z]{3})(?=[A-Z])/g, ' ').match(/[\p{Script=Latin}\d]+/gu) ?? [];
}

/** Reads `Nokia 7210`, `SGH-E700`, `Samsung GT-S5230` and `motoV3`, and also `se610`, which lacks the model's letter. */
function withVendor(word: string, before: readonly string[]): Model | undefined {
  for (const { vendor, pattern } of PREFIXES) {
    const rest = word.replace(pattern, '');
    if (rest === word && !before.some((other) => other.replace(pattern, '') === '')) continue;
    const model =
      variantsOf(rest).find((each) => each.vendor === vendor) ??
      (rest !== word && /^\d{3}$/.test(rest) ? MODELS.find((each) => hasNumber(each, vendor, rest)) : undefined);
    if (model) return model;
  }
  return undefined;
}

/** A word with no vendor beside it may be a version, a year or part of the title, so the less distinct need support. */
function withoutVendor(word: string, isLast: boolean, { title, vendor }: NameContext): Model | undefined {
  const models = variantsOf(word.toLowerCase());
  const supported = models.find((model) => model.vendor === vendor);
  const isInTitle = wordsOf(title).some((other) => other.toLowerCase() === word.toLowerCase());
  if (/^\d+$/.test(word)) return isInTitle ? undefined : (supported ?? (isLast ? models[0] : undefined));
  if (/^[a-z]\d[a-z]*$/i.test(word)) return isInTitle || /^v\d$/.test(word) ? undefined : supported;
  if (supported || isInTitle || /^v\d+$/.test(word)) return supported;
  // Nokia's E71 is far better known than Siemens's, but no model of three digits is so plainly the one that is meant.
  return models[0]?.vendor === 'Nokia' || agreeOnScreen(models.map(({ screen }) => screen)) ? models[0] : undefined;
}

/** `N7210` is the 7210, and a variant that the table lacks, such as `K750i`, is its base model. */
function variantsOf(word: string): Model[] {
  const name = word.replace(/^n(?=\d{4})/, '');
  const exact = named(name);
  return exact.length > 0 ? exact : named(name.replace(/(?<=\d{4})[ic]$|(?<=[a-z]\d+)(?:im|[aceimtv])$/, ''));
}

function named(name: string): Model[] {
  return MODELS_BY_NAME.get(name) ?? [];
}

function hasNumber(model: Model, vendor: Vendor, number: string): boolean {
  return model.vendor === vendor && model.name.slice(1) === number;
}

function agreeOnScreen(sizes: readonly Size[]): boolean {
  return sizes.every(({ width, height }) => width === sizes[0].width && height === sizes[0].height);
}

function isModelsScreen({ width, height }: Size): boolean {
  return MODELS.some(({ screen }) => screen.width === width && screen.height === height);
}

/** A small square, such as `100x100`, is more likely to be a puzzle's board. */
function isPlausible({ width, height }: Size): boolean {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return short >= (short === long ? 120 : 64) && long >= 96 && long <= 1280 && long <= 3.5 * short;
}
