/** Adds a style sheet of the site to the page. */
export function loadStyles(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}
