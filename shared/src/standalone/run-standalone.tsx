import { createRoot } from 'react-dom/client';
import type { Content } from '../content/content';
import { languages, type Language } from '../contract/language';
import type { Remote } from '../contract/remote';
import { createEnvironment } from '../providers/environment';
import { fetchJson } from '../providers/fetch-json';
import { addTranslations } from '../providers/i18n';
import { Standalone } from './standalone';

/** Runs one remote with no shell, under the same providers. */
export async function runStandalone(remote: Remote): Promise<void> {
  const environment = createEnvironment();
  const content = await fetchJson<Record<Language, Content>>('/content.json');
  for (const language of languages) addTranslations(environment.i18n, language, await remote.translations(language));
  const root = createRoot(document.getElementById('root') ?? document.body);
  root.render(<Standalone remote={remote} environment={environment} content={content} />);
}
