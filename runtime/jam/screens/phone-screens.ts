import { reduceColors } from '../../graphics/color-depth.ts';
import type { Assets } from '../../kernel/assets.ts';
import type { UserInput } from '../../kernel/input.ts';
import type { Picture } from '../../kernel/picture.ts';
import type { Profile } from '../../kernel/profile.ts';
import type { Failure } from '../../kernel/trace.ts';
import type { SuiteSettings } from '../../settings/settings.ts';
import type { SuiteLibrary } from '../install/library.ts';
import { pressKey, typeLetter } from './keypad.ts';
import { type Look, lookOf } from './look.ts';
import type { Command, Page, PhoneAction, PhoneView, Place } from './page.ts';
import { PagePainter } from './page-painter.ts';
import { callPage, menuPage, midletPage, placePage, type Shelf } from './pages.ts';
import { beginTouch, endTouch, moveTouch, type Touch } from './touch.ts';
import { type Cursor, newCursor } from './viewport.ts';

export type { PhoneAction, PhoneView };

/** The report has the whole of a failure. The screen keeps what can be read on it. */
const SHOWN_FRAMES = 12;
const SHOWN_CHARACTERS = 1000;

interface ScreensState {
  /** In the list of suites. */
  home: Cursor;
  /** The screens over that list, the top one last. */
  layers: { place: Place; cursor: Cursor }[];
  /** A touch counts only on the screen where it began. */
  touch: (Touch & { view: PhoneView['kind'] }) | null;
}

/** The phone's own screens: the menu, and those that stand in for a MIDlet that is starting, paused or interrupted. */
export class PhoneScreens {
  state: ScreensState = { home: newCursor(), layers: [], touch: null };
  private readonly look: Look;
  private readonly painter: PagePainter;
  /** The last picture, with all that it was drawn from. */
  private last: { picture: Picture; sources: readonly unknown[] } | null = null;

  constructor(
    readonly profile: Profile,
    assets: Assets,
    private readonly library: SuiteLibrary,
    private readonly overrides: SuiteSettings = {},
    locale = 'en',
  ) {
    this.look = lookOf(profile, assets, overrides.locale ?? locale);
    this.painter = new PagePainter(this.look);
  }

  /** While the screen stays the same, so does the object. */
  draw(view: PhoneView): Picture {
    const { last, state } = this;
    const midlet = 'midlet' in view && view.midlet;
    const sources = [view.kind, midlet, this.library.list(), JSON.stringify([state.home, state.layers])];
    if (last?.sources.every((source, index) => source === sources[index])) return last.picture;

    const { page, cursor } = this.current(view);
    const pixels = this.painter.paint(page, cursor);
    reduceColors(pixels, this.profile.colorBits);
    const isSame = last?.picture.pixels.every((pixel, index) => pixel === pixels[index]);
    this.last = { picture: last && isSame ? last.picture : { ...this.profile.screen, pixels }, sources };
    return this.last.picture;
  }

  input(view: PhoneView, input: UserInput): PhoneAction | null {
    this.state.layers = this.state.layers.filter(({ place }) => placePage(place, this.shelf));
    const command = this.interpret(view, input);
    return command && this.obey(command);
  }

  /** Covers the menu until the user dismisses it. */
  showCrash(midletName: string, { exception, message, stack }: Failure): void {
    const failure = {
      exception,
      message: message?.slice(0, SHOWN_CHARACTERS) ?? null,
      stack: stack.slice(0, SHOWN_FRAMES),
    };
    this.showNotice({ kind: 'crash', midletName, failure });
  }

  /** Covers the menu until the user dismisses it. */
  showProblem(message: string): void {
    this.showNotice({ kind: 'problem', message });
  }

  /** Takes down a crash or a problem, which is old news once another MIDlet is launched. */
  dismissNotice(): void {
    this.close('crash', 'problem');
  }

  /** Goes to a suite's row in the list. */
  select(suiteId: string): void {
    this.goHome();
    this.state.home.selected = suiteId;
  }

  /** Goes back to the list of suites, as the red key does. */
  goHome(): void {
    Object.assign(this.state, { layers: [], touch: null });
  }

  private get shelf(): Shelf {
    const { library, profile } = this;
    const { unreadableCount } = library;
    return {
      suites: library.list(),
      unreadableCount,
      words: this.look.words,
      incompatibility: (suite) => library.incompatibility(suite, profile, this.overrides),
    };
  }

  private current(view: PhoneView): { page: Page; cursor: Cursor } {
    if ('midlet' in view)
      return { page: midletPage(view.kind, view.suite, view.midlet, this.look.words), cursor: newCursor() };
    if (view.kind === 'call') return { page: callPage(this.look.words), cursor: newCursor() };
    for (const { place, cursor } of this.state.layers.toReversed()) {
      const page = placePage(place, this.shelf);
      if (page) return { page, cursor };
    }
    return { page: menuPage(this.shelf), cursor: this.state.home };
  }

  private interpret(view: PhoneView, input: UserInput): Command | null {
    const { state, look } = this;
    const { page, cursor } = this.current(view);
    const touch = state.touch?.view === view.kind ? state.touch : null;
    switch (input.kind) {
      case 'keyDown':
        return pressKey(input.key, this.profile.keypad, page, cursor, look);
      case 'text':
        typeLetter(input.text, page, cursor, look);
        return null;
      case 'pointerDown':
        state.touch = { ...beginTouch(input, page, cursor, look), view: view.kind };
        return null;
      case 'pointerMove':
        if (touch) moveTouch(touch, input, page, cursor, look);
        return null;
      case 'pointerUp':
        state.touch = null;
        if (touch) moveTouch(touch, input, page, cursor, look);
        return touch && endTouch(touch, page, cursor, look);
      case 'keyUp':
        return null;
    }
  }

  private obey(command: Command): PhoneAction | null {
    this.state.touch = null;
    switch (command.kind) {
      case 'back':
        this.state.layers.pop();
        return null;
      case 'visit':
        if (command.place.kind === 'midlets') this.close('options');
        if (command.place.kind === 'removalChoice') this.close('removalBySoftKey');
        this.state.layers.push({ place: command.place, cursor: newCursor() });
        return null;
      case 'launch':
        this.close('options');
        return command;
      case 'remove':
        this.goHome();
        this.selectNeighbourOf(command.suiteId);
        return command;
      default:
        return command;
    }
  }

  private showNotice(place: Place): void {
    this.dismissNotice();
    this.state.touch = null;
    this.state.layers.push({ place, cursor: newCursor() });
  }

  private close(...kinds: Place['kind'][]): void {
    this.state.layers = this.state.layers.filter(({ place }) => !kinds.includes(place.kind));
  }

  private selectNeighbourOf(suiteId: string): void {
    const suites = this.library.list();
    const index = suites.findIndex(({ id }) => id === suiteId);
    this.state.home.selected = (suites.at(index + 1) ?? suites.at(index - 1))?.id ?? null;
  }
}
