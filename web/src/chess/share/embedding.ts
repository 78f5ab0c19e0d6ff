/** The code that puts a board into another site's page. */
import { server } from '../../platform/api/request';
import { language } from '../../ui/i18n';

/** In place of where the sender stood, it makes the study's moves a puzzle to solve. */
export const AS_PUZZLE = 'puzzle';

/** `parts` are a packed study, and then where its sender stood or `AS_PUZZLE`. */
export function embedCode(appAddress: string, parts: (string | number)[]): string {
  // A host of plain files knows the page only by its file's name.
  const page = server.value.presence === 'present' ? 'embed' : 'embed.html';
  const { href } = new URL(`${page}?lang=${language()}#${parts.join('/')}`, appAddress);
  return `<iframe src="${href}" title="Mekong" width="400" height="600" loading="lazy" style="border:0;max-width:100%"></iframe>`;
}
