/** `npm run sheet -- write FOLDER` makes each language's sheet, and `npm run sheet -- read FILE` takes its corrections. */
import { join, resolve } from 'node:path';
import { languages, readSheet, writeSheet } from './translations';

const source = resolve(import.meta.dirname, '../src');
const [command, given = '.'] = process.argv.slice(2);
// npm runs a script in the package's folder, not in the user's.
const path = resolve(process.env.INIT_CWD ?? '.', given);

try {
  if (command === 'write') {
    for (const language of languages) {
      const file = join(path, `mekong-texts-${language}.xlsx`);
      await writeSheet(source, language, file);
      console.log(file);
    }
  } else if (command === 'read') {
    const { corrected, faults } = await readSheet(source, path);
    console.log(`Texts corrected: ${corrected}`);
    for (const fault of faults) console.error(`Left out: ${fault}`);
    process.exitCode = faults.length > 0 ? 1 : 0;
  } else {
    console.error('Usage: npm run sheet -- write FOLDER, or npm run sheet -- read FILE.xlsx');
    process.exitCode = 2;
  }
} catch (error) {
  const advice = command === 'read' ? ' It must be saved as an Excel workbook (.xlsx).' : '';
  console.error(`Cannot ${command ?? ''} ${path}: ${error instanceof Error ? error.message : String(error)}.${advice}`);
  process.exitCode = 1;
}
