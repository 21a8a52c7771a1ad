import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { defineMessages } from '../../language.ts';
import type { Filter, LibraryView, Order } from '../../model/library-view.ts';
import { isTouch } from '../../model/media-queries.ts';
import { Button } from '../button.tsx';
import { AbsentRow, GameRow } from './game-rows.tsx';

const messages = defineMessages(
  {
    search: 'Search games',
    searchHint: 'Name, vendor, handset, screen or file',
    show: 'Show',
    filters: { all: 'All', favourites: 'Favourites', recent: 'Recently played' },
    sort: 'Sort by',
    orders: { name: 'Name', played: 'Last played', vendor: 'Vendor', size: 'Size' },
    count: (games: number) => `${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'}`,
    noMatch: 'No game matches',
    empty: {
      all: 'No games yet',
      favourites: 'Press the star on a game to keep it here',
      recent: 'Nothing played yet',
    },
    pages: 'Pages',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    previous: 'Previous',
    next: 'Next',
  },
  {
    'zh-CN': {
      search: '搜索游戏',
      searchHint: '名称、开发商、机型、屏幕或文件名',
      show: '显示',
      filters: { all: '全部', favourites: '收藏', recent: '最近玩过' },
      sort: '排序',
      orders: { name: '名称', played: '最近游玩', vendor: '开发商', size: '大小' },
      count: (games) => `${games} 个游戏`,
      noMatch: '没有符合条件的游戏',
      empty: { all: '还没有游戏', favourites: '点游戏上的星标即可收藏', recent: '还没有玩过的游戏' },
      pages: '翻页',
      page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
      previous: '上一页',
      next: '下一页',
    },
  },
);

/** Searches, filters and sorts the games. @param absent The names of the bundled suites that are not installed. */
export function GameFinder({ view, absent }: { view: LibraryView; absent: readonly string[] }): VNode {
  const search = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const opened = list.current?.querySelector<HTMLElement>(`[data-suite="${CSS.escape(view.openedId ?? '')}"]`);
    // On a touch screen, the keyboard would cover the games.
    (opened ?? (isTouch.peek() ? null : search.current))?.focus();
  }, [view]);
  const t = messages();
  const [query, filter, page, pages] = [view.query.value, view.filter.value, view.page.value, view.pageCount.value];
  const { length } = view.games.value;
  const turnTo = (wanted: number) => {
    view.turnTo(wanted);
    list.current?.focus({ preventScroll: true });
    search.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <>
      <div class="finder">
        <input
          ref={search}
          type="search"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t.search}
          placeholder={t.searchHint}
          value={query}
          onInput={({ currentTarget }) => view.show({ query: currentTarget.value })}
        />
        <fieldset class="segments" aria-label={t.show}>
          {(Object.keys(t.filters) as Filter[]).map((each) => (
            <button key={each} type="button" aria-pressed={each === filter} onClick={() => view.show({ filter: each })}>
              {t.filters[each]}
            </button>
          ))}
        </fieldset>
        <p class="hint" role="status">
          {length > 0 ? t.count(length) : query.trim() ? t.noMatch : t.empty[filter]}
        </p>
        <label class="hint">
          {t.sort}
          <select
            value={view.order.value}
            onChange={({ currentTarget }) => view.show({ order: currentTarget.value as Order })}
          >
            {Object.entries(t.orders).map(([order, text]) => (
              <option key={order} value={order}>
                {text}
              </option>
            ))}
          </select>
        </label>
      </div>
      <ul ref={list} class="suite-list" tabIndex={-1} aria-label={t.page(page + 1, pages)}>
        {view.shown.value.map((game) => (
          <GameRow key={game[0].id} game={game} view={view} />
        ))}
        {filter === 'all' && !query && page === pages - 1 && absent.map((name) => <AbsentRow key={name} name={name} />)}
      </ul>
      {pages > 1 && (
        <nav class="pager" aria-label={t.pages}>
          <Button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t.previous}
          </Button>
          <span class="hint">{t.page(page + 1, pages)}</span>
          <Button disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            {t.next}
          </Button>
        </nav>
      )}
    </>
  );
}
