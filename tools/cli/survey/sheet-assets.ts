/** The contact sheet's style and script. */

/** How many cards are shown at first, and added at a time. */
export const PAGE_SIZE = 60;

export const STYLE = `
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif; }
body { margin: 16px; }
h1 { margin: 0; font-size: 22px; }
summary { cursor: pointer; }
ol { columns: 420px; padding: 0; margin: 8px 0; }
li { display: grid; grid-template-columns: 3em 64px 1fr; gap: 8px; align-items: center; break-inside: avoid; }
li b { text-align: right; }
meter { width: 100%; }
li button { padding: 3px 0; border: 0; background: none; color: LinkText; font: inherit; text-align: left; cursor: pointer; }
search { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; padding: 12px 0; background: Canvas; }
@media (min-width: 900px) { search { position: sticky; top: 0; } }
input, select, #more { font: inherit; max-width: 14em; padding: 4px; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(540px, 100%), 1fr)); gap: 12px; margin-bottom: 16px; }
figure { margin: 0; padding: 8px; border: 2px solid #d33; border-radius: 8px; }
figure.ok { border-color: #8884; }
figure > div:not(:empty) { display: grid; grid-template-columns: repeat(4, 1fr); gap: 4px; margin-bottom: 8px; }
img { width: 100%; aspect-ratio: 4 / 5; object-fit: contain; background: #8882; }
figcaption > * { display: block; }
figcaption, li button, code { overflow-wrap: anywhere; }
small { opacity: 0.75; }
samp { color: light-dark(#b11, #f99); font-size: 12px; max-height: 6em; overflow: auto; }
details code { user-select: all; }
`;

export const SCRIPT = `
const [main, more, search, count] = ['main', '#more', 'input', 'output'].map((name) => document.querySelector(name));
const selects = [...document.querySelectorAll('select')];
const cards = [...main.children, ...document.querySelector('template').content.children];
let matches = cards;
function showMore() {
  main.append(...matches.slice(main.children.length, main.children.length + ${PAGE_SIZE}));
  more.hidden = main.children.length === matches.length;
}
function filter() {
  const tags = selects.map((select) => select.value).filter(Boolean);
  const words = search.value.toLowerCase().split(' ').filter(Boolean);
  matches = cards.filter(
    (card) =>
      tags.every((tag) => card.dataset.tags.split(' ').includes(tag)) &&
      words.every((word) => card.textContent.toLowerCase().includes(word)),
  );
  count.value = matches.length + ' of ' + cards.length + ' suites';
  main.replaceChildren();
  showMore();
}
for (const control of [search, ...selects]) control.addEventListener('input', filter);
for (const button of document.querySelectorAll('li button')) {
  button.addEventListener('click', () => {
    for (const control of [search, ...selects]) control.value = control.id === 'Cause' ? button.value : '';
    filter();
  });
}
more.addEventListener('click', showMore);
new IntersectionObserver(([button]) => button.isIntersecting && showMore(), { rootMargin: '600px' }).observe(more);
addEventListener('pageshow', filter);
`;
