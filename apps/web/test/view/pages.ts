/** Opens a stranger's page, which has nothing of the app. The view is `window.view`, and loads after the markup. */
export async function openPage(page, html) {
  await page.goto('./blank.html');
  await page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    window.view = await import(new URL('standalone.js', location.href).href);
  }, html);
}

export const cellIn = (element, { row, col }) =>
  element.getByRole('gridcell', { name: `row ${row + 1}, column ${col + 1}` });

export const attemptOf = async (game) => (
  await game.getByRole('grid').waitFor(),
  game.evaluate(({ attempt }) => attempt)
);
