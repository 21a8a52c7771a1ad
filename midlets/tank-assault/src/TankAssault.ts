import { Display, type Displayable, MIDlet } from 'jamjar/midp';
import { App } from './App.ts';
import { BattleCanvas } from './screens/BattleCanvas.ts';
import { aboutForm, helpForm, storyForm } from './screens/forms.ts';
import { type Entry, MenuCanvas, type Page } from './screens/MenuCanvas.ts';
import { optionEntries, scoreEntries } from './screens/menus.ts';

/** Switches between screens. Each is created when it is needed, so that its images are freed with it. */
export class TankAssault extends MIDlet {
  private readonly app = new App();
  private battle: BattleCanvas | null = null;
  private hasStarted = false;
  private hasPlayed = false;

  startApp(): void {
    // A battle waits for its own Resume.
    if (!this.battle) this.app.audio.resumeTune();
    if (this.hasStarted) return;
    this.hasStarted = true;
    this.app.audio.playTune('title');
    this.show(storyForm(this.app, () => this.showMenu()));
  }

  pauseApp(): void {
    this.battle?.pause();
    this.app.audio.pauseTune();
  }

  destroyApp(): void {
    this.battle?.recordScore();
    this.app.audio.stopTune();
  }

  private showMenu(chosen = 0): void {
    const { app } = this;
    const { text } = app;
    const version = this.getAppProperty('MIDlet-Version') ?? '';
    const opening = (label: string, open: (back: () => void) => Displayable): Entry => {
      const back = () => this.showMenu(entries.findIndex((entry) => entry.label === label));
      return { label, choose: () => this.show(open(back)) };
    };
    const entries: Entry[] = [
      { label: this.hasPlayed ? text.restart : text.newGame, choose: () => this.play() },
      opening(text.help, (back) => helpForm(app, back)),
      opening(text.about, (back) => aboutForm(app, version, back)),
      opening(text.highScores, (back) => this.page(scoreEntries, { title: 'highScores', back })),
      opening(text.options, (back) => this.page(optionEntries, { title: 'options', back })),
      { label: text.exit, choose: () => this.exit() },
    ];
    this.show(new MenuCanvas(app, () => entries, chosen));
  }

  private page(entriesOf: (app: App) => Entry[], page: Page): MenuCanvas {
    const { app } = this;
    const entries = (): Entry[] => [...entriesOf(app), { label: app.text.back, choose: page.back }];
    const first = entries().findIndex(({ choose }) => choose);
    return new MenuCanvas(app, entries, first, page);
  }

  private play(): void {
    this.hasPlayed = true;
    this.battle = new BattleCanvas(this.app, () => {
      this.battle = null;
      this.app.audio.playTune('title');
      this.showMenu();
    });
    this.show(this.battle);
  }

  private exit(): void {
    this.destroyApp();
    this.notifyDestroyed();
  }

  private show(screen: Displayable): void {
    Display.getDisplay(this).setCurrent(screen);
  }
}
