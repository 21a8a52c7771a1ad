import { reduceColors } from '../../graphics/color-depth.ts';
import type { Assets } from '../../kernel/assets.ts';
import type { UserInput } from '../../kernel/input.ts';
import type { Picture } from '../../kernel/picture.ts';
import type { Profile } from '../../kernel/profile.ts';
import type { Failure } from '../../kernel/trace.ts';
import type { SuiteSettings } from '../../settings/settings.ts';
import { profileWith, settingsInForce } from '../../settings/suite-profile.ts';
import type { SuiteLibrary } from '../install/library.ts';
import { titleKeyOf } from '../install/titles.ts';
import type { InstalledSuite } from '../suite.ts';
import { pressKey, typeLetter } from './keypad.ts';
import type { MenuContext } from './menu-context.ts';
import type { Command, Page, PhoneAction, PhoneView, PushQuestion, Route } from './page.ts';
import { PagePainter } from './page-painter.ts';
import { callPage, midletPage, routePage } from './pages.ts';
import { menuPage } from './suite-lists.ts';
import { type Theme, themeOf } from './theme.ts';
import { beginTouch, endTouch, moveTouch, type Touch } from './touch.ts';
import { type Cursor, newCursor } from './viewport.ts';

/** The report has the full failure. The screen keeps only as much as can be read on it. */
const SHOWN_FRAMES = 12;
const SHOWN_CHARACTERS = 1000;

interface ScreensState {
  /** The cursor in the list of suites. */
  home: Cursor;
  /** The screens over that list, the top one last. */
  layers: { route: Route; cursor: Cursor }[];
  /** A touch counts only on the screen where it began. */
  touch: (Touch & { view: PhoneView['kind'] }) | null;
}

/** The phone's own screens: the menu, and those shown while a MIDlet is starting, paused or interrupted. */
export class PhoneScreens {
  state: ScreensState = { home: newCursor(), layers: [], touch: null };
  private readonly theme: Theme;
  private readonly painter: PagePainter;
  /** The last picture, with the state that it was drawn from. */
  private last: { picture: Picture; sources: readonly unknown[] } | null = null;
  /** The list of titles, with the suites that it was made from. */
  private menu: { page: Page; suites: readonly InstalledSuite[] } | null = null;

  constructor(
    readonly profile: Profile,
    assets: Assets,
    private readonly library: SuiteLibrary,
    private readonly overrides: SuiteSettings = {},
    locale = 'en',
  ) {
    this.theme = themeOf(profile, assets, overrides.locale ?? locale);
    this.painter = new PagePainter(this.theme);
  }

  /** Returns the same object for as long as the screen does not change. */
  draw(view: PhoneView): Picture {
    const { last, state } = this;
    const midlet = 'midlet' in view && view.midlet;
    const sources = [view.kind, midlet, this.library.list(), JSON.stringify([state.home, state.layers])];
    if (last?.sources.every((source, index) => source === sources[index])) return last.picture;

    const { page, cursor } = this.current(view);
    const pixels = this.painter.paint(page, cursor);
    reduceColors(pixels, this.profile);
    const isSame = last?.picture.pixels.every((pixel, index) => pixel === pixels[index]);
    this.last = { picture: last && isSame ? last.picture : { ...this.profile.screen, pixels }, sources };
    return this.last.picture;
  }

  input(view: PhoneView, input: UserInput): PhoneAction | null {
    this.state.layers = this.state.layers.filter(({ route }) => routePage(route, this.context));
    const command = this.interpret(view, input);
    return command && this.execute(command);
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

  /** Covers the menu until the user answers. It replaces an earlier question about the same suite. */
  askToLaunch(question: Omit<PushQuestion, 'kind'>): void {
    const others = this.state.layers.filter(({ route }) => route.kind !== 'push' || route.suiteId !== question.suiteId);
    this.state.layers = [...others, { route: { kind: 'push', ...question }, cursor: newCursor() }];
    this.state.touch = null;
  }

  /** Closes a crash or problem screen, which is out of date once another MIDlet is launched. */
  dismissNotice(): void {
    this.close('crash', 'problem');
  }

  /** Goes to a suite's row: its title's, or its own among that title's builds. */
  select(suiteId: string): void {
    this.goHome();
    const { installed } = this.library;
    const suite = installed.entries.get(suiteId)?.suite;
    if (!suite) return;
    const title = titleKeyOf(suite);
    this.state.home.selected = title;
    if (installed.buildsOf(title).length > 1)
      this.state.layers.push({ route: { kind: 'builds', title }, cursor: { ...newCursor(), selected: suiteId } });
  }

  /** Goes back to the list of suites, as the red key does. */
  goHome(): void {
    Object.assign(this.state, { layers: [], touch: null });
  }

  private get context(): MenuContext {
    const { library, profile } = this;
    return {
      installed: library.installed,
      messages: this.theme.messages,
      profileOf: (suite) => profileWith(profile, settingsInForce(suite, this.overrides)),
      incompatibility: (suite) => library.incompatibility(suite, profile, this.overrides),
    };
  }

  private current(view: PhoneView): { page: Page; cursor: Cursor } {
    if ('midlet' in view)
      return { page: midletPage(view.kind, view.suite, view.midlet, this.theme.messages), cursor: newCursor() };
    if (view.kind === 'call') return { page: callPage(this.theme.messages), cursor: newCursor() };
    for (const { route, cursor } of this.state.layers.toReversed()) {
      const page = routePage(route, this.context);
      if (page) return { page, cursor };
    }
    const suites = this.library.list();
    if (this.menu?.suites !== suites) this.menu = { page: menuPage(this.context), suites };
    return { page: this.menu.page, cursor: this.state.home };
  }

  private interpret(view: PhoneView, input: UserInput): Command | null {
    const { state, theme } = this;
    const { page, cursor } = this.current(view);
    const touch = state.touch?.view === view.kind ? state.touch : null;
    switch (input.kind) {
      case 'keyDown':
        return pressKey(input.key, this.profile.keypad, page, cursor, theme);
      case 'text':
        typeLetter(input.text, page, cursor, theme);
        return null;
      case 'pointerDown':
        state.touch = { ...beginTouch(input, page, cursor, theme), view: view.kind };
        return null;
      case 'pointerMove':
        if (touch) moveTouch(touch, input, page, cursor, theme);
        return null;
      case 'pointerUp':
        state.touch = null;
        if (touch) moveTouch(touch, input, page, cursor, theme);
        return touch && endTouch(touch, page, cursor, theme);
      case 'keyUp':
        return null;
    }
  }

  private execute(command: Command): PhoneAction | null {
    this.state.touch = null;
    switch (command.kind) {
      case 'back':
        this.state.layers.pop();
        return null;
      case 'visit':
        if (command.route.kind === 'midlets') this.close('options');
        if (command.route.kind === 'removalChoice') this.close('removalBySoftKey');
        this.state.layers.push({ route: command.route, cursor: newCursor() });
        return null;
      case 'jump':
        this.goHome();
        // The scroll offset is limited so that the selected row shows, which puts that row at the top.
        this.state.home = { selected: command.title, scroll: Number.MAX_SAFE_INTEGER };
        return null;
      case 'launch':
        if (command.cause) this.state.layers.pop();
        this.close('options');
        return command;
      case 'remove':
        this.selectNeighbourOf(command.suiteId);
        return command;
      default:
        return command;
    }
  }

  private showNotice(route: Route): void {
    this.dismissNotice();
    this.state.touch = null;
    this.state.layers.push({ route, cursor: newCursor() });
  }

  private close(...kinds: Route['kind'][]): void {
    this.state.layers = this.state.layers.filter(({ route }) => !kinds.includes(route.kind));
  }

  /** Another build of the same game comes before another game. */
  private selectNeighbourOf(suiteId: string): void {
    const suites = this.library.list();
    const index = suites.findIndex(({ id }) => id === suiteId);
    const neighbours = [suites[index + 1], suites[index - 1]].filter((suite) => suite !== undefined);
    const build = neighbours.find((suite) => titleKeyOf(suite) === titleKeyOf(suites[index]));
    if (build) this.select(build.id);
    else {
      this.goHome();
      this.state.home.selected = neighbours.map(titleKeyOf).at(0) ?? null;
    }
  }
}
