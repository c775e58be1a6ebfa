import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { ACCOUNTS, ownApi } from '../support/api.js';
import { describeWithBrowser, launchBrowser } from '../support/browser.js';

describeWithBrowser('a page on another origin', () => {
  it('can call the API with a token and read its refusals, where CORS admits it', async () => {
    const site = createServer((_request, response) => response.end('<title>A frontend</title>'));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const browser = await launchBrowser();
    onTestFinished(() => browser.close().then(() => void site.close()));
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${site.address().port}/`);

    const call = (api, token) =>
      page.evaluate(
        async ([url, token]) => {
          const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
          const response = await fetch(url, {
            method: 'POST',
            headers,
            body: '{"query":"{ viewer { name } }"}',
          });
          return {
            status: response.status,
            hasId: response.headers.has('x-request-id'),
            ...(await response.json()),
          };
        },
        [`${api.url}/graphql`, token],
      );

    const open = await ownApi(ACCOUNTS);
    const { token } = await open.signIn('ann');
    expect(await call(open, token)).toEqual({
      status: 200,
      hasId: true,
      data: { viewer: { name: 'ann' } },
    });
    expect(await call(open, 'wrong')).toMatchObject({
      status: 401,
      errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    });

    const closed = await ownApi({ ...ACCOUNTS, CORS_ORIGINS: 'https://app.example.org' });
    await expect(call(closed, token)).rejects.toThrow('Failed to fetch');
  });
});
