/** Finds a way past a suite's menus. docs/reference/survey.md describes the method. */
import { KEYS, type Profile } from '../../../runtime/index.ts';
import { PLAY, type Steering, scoreScreen } from './steering.ts';
import { noveltyOf, tilesOf } from './tiles.ts';
import type { Outcome, Place, Tries } from './tries.ts';

/** The bounds of a search. */
const MAX_TRIES = 150;
const MAX_FRAMES = 4000;
const MAX_PATH_MS = 45_000;
/** A screen that looks like play may be the last menu before it, so the search goes on for this many tries. */
const TRIES_AFTER_PLAY = { sure: 8, unsure: 30 };

const START_MS = 1500;
const TRY_MS = 1200;
const WAIT_MS = 4000;
/** A screen is new if this share of its tiles has not been seen. */
const NEW_SCREEN = 0.3;

const WAIT = 'wait';
const LIKELY_MOVES = ['fire', 'soft1', '5', WAIT, 'soft2', 'down', 'up', 'right'];
/** Where touch games put their buttons, as shares of the screen: down the middle, and in the corners. */
const TAPS = [
  ...[0.5, 0.4, 0.6, 0.3, 0.7, 0.8, 0.9, 0.2].map((y) => [0.5, y]),
  ...[0.95, 0.05].flatMap((y) => [0.1, 0.9].map((x) => [x, y])),
];

export interface Screen extends Steering {
  readonly place: Place;
  readonly parent: Screen | null;
  /** Moves are tried in the order of this plus their place in the list. */
  readonly handicap: number;
  movesTried: number;
  /** What it does if it is left alone. */
  twin?: Outcome;
}

export interface SearchResult {
  /** The screen that is most like play, or else the last new one. */
  readonly best: Screen;
  readonly isPlay: boolean;
  /** Whether any key or tap changed what the suite showed, other than by ending it. */
  readonly takesKeys: boolean;
}

export class Search {
  private readonly screens: Screen[] = [];
  private readonly seen = new Set<number>();
  private readonly moves: readonly string[];
  private takesKeys = false;
  private limit = MAX_TRIES;

  constructor(
    private readonly tries: Tries,
    { keypad, screen }: Profile,
  ) {
    const taps = TAPS.map(([x, y]) => `tap=${Math.round(x * screen.width)},${Math.round(y * screen.height)}`);
    this.moves = [...new Set([...LIKELY_MOVES, ...KEYS, ...(keypad.touch ? taps : [])])];
  }

  /** Resolves to `null` if the MIDlet ends before there is anything to try. */
  async run(): Promise<SearchResult | null> {
    const { tries, screens } = this;
    const first = await tries.make(tries.start, [], START_MS);
    if (first.hasEnded) return null;
    await this.add(first, null, 0);
    for (let next = this.next(); next; next = this.next()) await this.tryMove(next);
    const rank = ({ score, handicap }: Screen): number => (score > 0 || handicap === 0 ? score : -1);
    const best = screens.reduce((sofar, screen) => (rank(screen) >= rank(sofar) ? screen : sofar));
    return { best, isPlay: best.score >= PLAY, takesKeys: this.takesKeys };
  }

  /** The screen with the likeliest move left. Of equals it is the latest, so that the search goes deep first. */
  private next(): Screen | undefined {
    if (this.tries.count >= this.limit || this.tries.frames >= MAX_FRAMES) return undefined;
    const open = this.screens.filter(
      ({ movesTried, place }) => movesTried < this.moves.length && place.at < MAX_PATH_MS,
    );
    const costs = open.map(({ handicap, movesTried }) => handicap + movesTried);
    return open[costs.lastIndexOf(Math.min(...costs))];
  }

  private async tryMove(screen: Screen): Promise<void> {
    const { tries, seen } = this;
    const cost = screen.handicap + screen.movesTried;
    const move = this.moves[screen.movesTried++];
    if (move === WAIT) {
      const outcome = await tries.make(screen.place, [], WAIT_MS);
      if (outcome.hasEnded) return;
      // A title may stand still for longer than one wait.
      const isNew = noveltyOf(tilesOf(outcome.picture), seen) >= NEW_SCREEN;
      await this.add(outcome, screen, isNew ? 0 : cost + LIKELY_MOVES.length / 2);
      return;
    }
    screen.twin ??= await tries.make(screen.place, [], TRY_MS);
    const outcome = await tries.make(screen.place, [move], TRY_MS);
    if (outcome.hasEnded || !outcome.film.differsFrom(screen.twin.film)) return;
    this.takesKeys = true;
    const tiles = tilesOf(outcome.picture);
    const novelty = noveltyOf(tiles, seen, tilesOf(screen.twin.picture));
    // A small change, such as a cursor that has moved, is followed only when better moves have run out.
    if (noveltyOf(tiles, seen) > 0) await this.add(outcome, screen, novelty >= NEW_SCREEN ? 0 : cost + 1);
  }

  private async add(outcome: Outcome, parent: Screen | null, handicap: number): Promise<void> {
    const place = this.tries.keep(outcome);
    for (const tile of tilesOf(outcome.picture)) this.seen.add(tile);
    const { score, directions } = await scoreScreen(this.tries, place);
    this.screens.push({ place, parent, handicap, movesTried: 0, score, directions });
    if (score < PLAY) return;
    this.takesKeys = true;
    this.limit = Math.min(this.limit, this.tries.count + TRIES_AFTER_PLAY[score > PLAY ? 'sure' : 'unsure']);
  }
}
