import { render } from '@testing-library/react';
import { useState } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { addressIn, languages } from '../contract/language';
import { AppProviders } from '../providers/app-providers';
import { createEnvironment } from '../providers/environment';
import { addTranslations } from '../providers/i18n';
import { queriesOf, QueryProvider } from '../providers/query-provider';
import { loadTranslations } from '../text/define-text';
import { kitText } from '../text/kit-text';
import { sampleContent } from './sample-content';

export { answering } from './answering';
export { programNamed } from './sample-programs';
export { sampleContent };

const NamedFragment = ({ name }) => <div data-testid={name} />;

/**
 * Renders under the real providers and the browser's history. `text` lists the namespaces to load, `content` overrides
 * parts of the sample, and `backend` is a client of the real test backend, for components that need one.
 * For those that need none, `person` is who is signed in. `fromShell` gives the services that only a shell has.
 */
export async function renderWithServices(
  ui,
  { text = [], language = 'en', content, at = '/', pattern = '*', backend, person, fromShell } = {},
) {
  const environment = createEnvironment(async () => backend ?? Promise.reject(new Error('This test has no backend.')));
  for (const each of languages)
    addTranslations(environment.i18n, each, await loadTranslations([kitText, ...text], each));
  if (backend) await environment.session.refresh();
  if (person) {
    const session = { status: 'signed-in', person };
    environment.session = { ...environment.session, current: () => session };
  }
  history.replaceState(null, '', addressIn(language, at));
  const given = {
    environment,
    content: { ...sampleContent, ...content },
    renderedAt: Date.now(),
    Fragment: NamedFragment,
    fromShell,
  };
  function Harness() {
    const [current, changeLanguage] = useState(language);
    return (
      <BrowserRouter basename={addressIn(language, '/')}>
        <AppProviders {...given} language={current} changeLanguage={changeLanguage}>
          <QueryProvider>
            <Routes>
              <Route path={pattern} element={ui} />
            </Routes>
          </QueryProvider>
        </AppProviders>
      </BrowserRouter>
    );
  }
  return { environment: { ...environment, queries: queriesOf(environment) }, ...render(<Harness />) };
}
