import axe from 'axe-core';

/** What axe finds wrong with the page, or with the part that a selector gives. */
export async function violations(page, part = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate((part) => window.axe.run(part, { iframes: false }), part);
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
