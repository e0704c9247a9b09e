import { useSession, type Person } from '@pulso/shared';
import { ButtonLink, Muted, PageMessage } from '@pulso/shared/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Entrance } from '../../entrance/entrance';
import { Onward } from '../../entrance/onward';
import { withNext } from '../../entrance/return-address';
import { useText } from '../../text';

interface Props {
  /** For a visitor: why to sign in, and what to do if they never asked for the link. */
  lead: string;
  notYours: string;
  children: (person: Person) => ReactNode;
}

/** For a link that may have gone to a stranger, and so signs nobody in. */
export function OwnerOnly({ lead, notYours, children }: Props) {
  const t = useText();
  const { status, person } = useSession();
  const { pathname, search } = useLocation();
  const here = pathname + search;
  if (status === 'loading') return <PageMessage title={t('confirm.title')} isLoading />;
  if (person?.pending) return <Onward to={here} />;
  if (person) return children(person);
  return (
    <Entrance title={t('confirm.title')} lead={lead}>
      <ButtonLink $large to={withNext('/account/sign-in', here)}>
        {t('signIn.title')}
      </ButtonLink>
      <Muted>{notYours}</Muted>
    </Entrance>
  );
}
