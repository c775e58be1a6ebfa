import { afterAll, beforeAll, expect, it } from 'vitest';
import { TABS } from '../../src/client/graphiql/tabs.js';
import { useApi } from '../support/api.js';
import { describeWithBrowser, launchBrowser } from '../support/browser.js';

describeWithBrowser('GraphiQL', () => {
  const api = useApi();
  const requested = [];
  const complaints = [];
  let browser, page;

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 1_500, height: 900 } });
    page.setDefaultTimeout(30_000);
    page.context().on('request', (request) => requested.push(request.url()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    await page.goto(`${api.url}/graphql`);
  });
  afterAll(() => browser.close());

  const editor = () => page.locator('.view-lines').first();
  const shownReply = async () =>
    (await page.locator('.view-lines').last().innerText()).replace(/\s+/g, ' ');

  /** Presses the run button, and returns the server's reply to the named operation. */
  async function run(name) {
    const [response] = await Promise.all([
      page.waitForResponse((response) => response.request().postDataJSON()?.operationName === name),
      page
        .getByRole('button', { name: /^(run|execute) (query|operation)/i })
        .first()
        .click(),
    ]);
    return response.json();
  }

  it('opens on a board to solve, and shows the answer', async () => {
    await editor().getByText('LeetCode').waitFor();
    await run('Solve');
    await expect.poll(shownReply, { timeout: 30_000 }).toContain('"moves": 4');
  });

  it('runs every tab as it is, in any order', async () => {
    for (const query of TABS.toReversed()) {
      const name = /^(?:query|mutation) (\w+)/m.exec(query)[1];
      await page.locator('.graphiql-tab-button').filter({ hasText: name }).first().click();
      await editor().getByText(name, { exact: true }).waitFor();
      const { data, errors } = await run(name);
      expect([errors, Object.values(data).includes(null)], name).toEqual([undefined, false]);
    }
  });

  it('completes a field from the schema', async () => {
    await page.getByRole('button', { name: /new tab/i }).click();
    await editor().click();
    await page.keyboard.type('{ boardBy');
    const suggestions = async () => {
      await page.keyboard.press('Control+Space');
      return (await page.locator('.suggest-widget').allInnerTexts()).join();
    };
    await expect.poll(suggestions, { timeout: 30_000, interval: 1_000 }).toContain('boardByName');
  });

  it('asks nothing of any other host, and logs no error', () => {
    expect(requested.length).toBeGreaterThan(5);
    expect(
      requested.filter((url) => !url.startsWith(api.url) && !/^(data|blob):/.test(url)),
    ).toEqual([]);
    expect(complaints).toEqual([]);
  });
});
