import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { useApi } from '../support/api.js';
import { useApp } from '../support/app.js';
import { describeWithBrowser } from '../support/browser.js';

describeWithBrowser('printing a board', () => {
  const api = useApi();
  const open = useApp(api);

  /** The words on each page, by Poppler's pdftotext. */
  async function print(page, format) {
    const input = await page.pdf({ format });
    const text = execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' });
    return text.split('\f').slice(0, -1);
  }

  test.each(['A4', 'Letter'])(
    'takes one light %s page, with the answer if asked',
    async (paper) => {
      const puzzle = { jumps: [{ from: 2, to: 10 }] };
      const { id } = await api.createBoard({ puzzle, description: 'A long story. '.repeat(300) });
      const page = await open(`/b/${id}`, { colorScheme: 'dark' });
      const tick = page.getByLabel('Print the solution too');
      await tick.waitFor();

      const plain = await print(page, paper);
      expect(plain).toHaveLength(1);
      for (const word of ['START', 'FINISH', 'Roll one fair die']) expect(plain[0]).toContain(word);
      expect(plain[0]).not.toMatch(/at best|Undo|Collections/);
      expect(await page.innerHTML('.print-sheet')).toContain('#fdf6e3');

      await tick.check();
      const answered = await print(page, paper);
      expect(answered).toHaveLength(1);
      expect(answered[0]).toContain('16 rolls at best');
      expect(answered[0]).toContain('16. Roll 6: to 100.');
    },
  );
});
