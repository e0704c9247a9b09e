import { createContext, use, useSyncExternalStore, type ReactNode } from 'react';
import type { Content } from '../content/content';
import type { Language } from '../contract/language';
import type { FragmentProps, Services, Session } from '../contract/services';

const ServicesContext = createContext<Services | undefined>(undefined);
const beforeHydration: Session = { status: 'loading' };

export function ServicesProvider({ services, children }: { services: Services; children: ReactNode }) {
  return <ServicesContext value={services}>{children}</ServicesContext>;
}

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('This component needs the providers above it.');
  return services;
}

export const useLanguage = (): Language => useServices().language;
export const useContent = (): Content => useServices().content;
export const useToast = (): Services['toast'] => useServices().toast;

/** Loads the Supabase client if someone is signed in. Published HTML is always rendered as `loading`. */
export function useSession(): Session {
  const { session } = useServices();
  return useSyncExternalStore(session.subscribe, session.current, () => beforeHydration);
}

/** Shows a fragment of another remote, inside its own error boundary. */
export function RemoteFragment(props: FragmentProps) {
  const { Fragment } = useServices();
  return <Fragment {...props} />;
}
