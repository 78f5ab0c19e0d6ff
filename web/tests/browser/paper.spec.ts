import { readFileSync } from 'node:fs';
import { expect } from './app';
import { test } from './devices';

/** How many pages of A4 a PDF has. */
const pagesOf = (pdf: Buffer) => String(pdf).match(/\/MediaBox \[0 0 59[45].* 84[12]/g)?.length;

test('a worksheet and a workbook’s certificates fill whole pages of A4 in Khmer', async ({ device }) => {
  const teacher = await device({ locale: 'km' });
  const { page } = teacher;
  const printed = async () => pagesOf(await page.pdf({ preferCSSPageSize: true }));
  await page.goto('/#/paper/worksheet/mate-2');
  await expect(page.locator('.diagram')).toHaveCount(6);
  await page.getByRole('button', { name: /6$/ }).click();
  await expect(page.locator('.answers li')).toHaveText(Array(12).fill(/#\s*$/));
  await teacher.expectAccessible();
  expect(await printed()).toBe(3);

  await page.goto('#/paper/certificates');
  const buffer = readFileSync(new URL('../unit/workbooks/register.ods', import.meta.url));
  await page.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'text/plain', buffer });
  await expect(page.locator('.holder')).toHaveText([/สมชาย/, /มาลี/, 'សុខ ដារ៉ា']);
  expect(await printed()).toBe(3);

  await page.goto('#/puzzles/mate-2');
  await page.locator('piece').first().waitFor({ state: 'attached' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.squares image').first()).toBeAttached();
});
