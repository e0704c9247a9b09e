import { createContext, useInsertionEffect, useMemo, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { Services } from '../contract/services';
import { Toaster } from '../ui/toaster';
import type { Environment } from './environment';
import { ServicesProvider } from './services';

interface Props extends Pick<Services, 'language' | 'changeLanguage' | 'content' | 'renderedAt' | 'Fragment'> {
  environment: Environment;
  fromShell?: Pick<Services, 'refreshContent' | 'completeContent' | 'editablePages' | 'openPreview' | 'staffTools'>;
  children: ReactNode;
}

export const EnvironmentContext = createContext<Environment | undefined>(undefined);

/** The providers above every page: in the shell, in a remote run alone, and in tests. */
export function AppProviders({
  environment,
  language,
  changeLanguage,
  content,
  renderedAt,
  Fragment,
  fromShell,
  children,
}: Props) {
  const { i18n, toasts, session, backend, caller } = environment;
  const { css } = content.brand;
  // A published page has these already. An open tab takes newer ones, and a page in development its first.
  useInsertionEffect(() => document.getElementById('brand')?.replaceChildren(css), [css]);
  const services = useMemo<Services>(
    () => ({
      language,
      changeLanguage,
      content,
      renderedAt,
      Fragment,
      session,
      backend,
      caller,
      toast: toasts.show,
      ...fromShell,
    }),
    [language, changeLanguage, content, renderedAt, Fragment, session, backend, caller, toasts, fromShell],
  );
  return (
    <I18nextProvider i18n={i18n}>
      <EnvironmentContext value={environment}>
        <ServicesProvider services={services}>
          {children}
          <Toaster toasts={toasts} />
        </ServicesProvider>
      </EnvironmentContext>
    </I18nextProvider>
  );
}
