import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { groupByTitle } from '../../../../runtime/index.ts';
import { searchBuilds } from '../../../shared/suite-search.ts';
import type { LibraryListing, LibrarySuite } from '../../library-protocol.ts';
import { language } from '../language.ts';

const TITLES_PER_PAGE = 24;

/** The builds of one title. */
export type Game = readonly LibrarySuite[];

const FILTERS = {
  all: () => true,
  favourites: ({ usage }: LibrarySuite) => usage.isFavourite,
  recent: ({ usage }: LibrarySuite) => usage.playedAt !== undefined,
};

const mostOf = (game: Game, value: (suite: LibrarySuite) => number): number => Math.max(...game.map(value));
const lastPlayed = (game: Game): number => mostOf(game, ({ usage }) => usage.playedAt ?? 0);
const sizeOf = (game: Game): number => mostOf(game, ({ jarBytes }) => jarBytes);

/** Ties go by name. */
const ORDERS = {
  name: () => 0,
  played: (a: Game, b: Game) => lastPlayed(b) - lastPlayed(a),
  vendor: (a: Game, b: Game, collator: Intl.Collator) => collator.compare(a[0].vendor, b[0].vendor),
  size: (a: Game, b: Game) => sizeOf(b) - sizeOf(a),
};

export type Order = keyof typeof ORDERS;
export type Filter = keyof typeof FILTERS;

/** Which games the open library shows, a page at a time. */
export class LibraryView {
  readonly query = signal('');
  readonly filter = signal<Filter>('all');
  readonly order = signal<Order>('name');
  /** The id of the first build of the game whose builds are showing. */
  readonly expanded = signal<string | null>(null);
  /** The suite whose details were last opened, which gets the focus back. */
  openedId: string | null = null;
  private readonly wantedPage = signal(0);

  /** They are sorted before they are searched, so that typing does not sort them again. */
  private readonly sorted = computed(() => {
    const collator = new Intl.Collator(language.value, { numeric: true });
    const compare = ORDERS[this.order.value];
    const suites = this.listing.value?.installed.filter(FILTERS[this.filter.value]) ?? [];
    return groupByTitle(suites)
      .sort((a, b) => compare(a, b, collator) || collator.compare(a[0].title, b[0].title))
      .flat();
  });
  readonly games = computed<readonly Game[]>(() => groupByTitle(searchBuilds(this.sorted.value, this.query.value)));
  readonly pageCount = computed(() => Math.max(1, Math.ceil(this.games.value.length / TITLES_PER_PAGE)));
  /** From 0. */
  readonly page = computed(() => Math.max(0, Math.min(this.wantedPage.value, this.pageCount.value - 1)));
  readonly shown = computed(() =>
    this.games.value.slice(this.page.value * TITLES_PER_PAGE, (this.page.value + 1) * TITLES_PER_PAGE),
  );

  constructor(private readonly listing: ReadonlySignal<LibraryListing | null>) {}

  /** Changes what is shown, and goes to its first page. The games that were played come latest first. */
  show({ query, filter, order }: { query?: string; filter?: Filter; order?: Order }): void {
    batch(() => {
      if (query !== undefined) this.query.value = query;
      if (filter === 'recent') this.order.value = 'played';
      else if (filter && this.filter.value === 'recent') this.order.value = 'name';
      if (filter) this.filter.value = filter;
      if (order) this.order.value = order;
      this.wantedPage.value = 0;
    });
  }

  turnTo(page: number): void {
    this.wantedPage.value = page;
  }
}
