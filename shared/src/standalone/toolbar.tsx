import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { languageNames, otherLanguage } from '../contract/language';
import type { Role } from '../contract/roles';
import { fetchJson } from '../providers/fetch-json';
import { useServices, useSession } from '../providers/services';
import { useKitText } from '../text/kit-text';
import { Button } from '../ui/button';
import { Row } from '../ui/layout';
import { color, size } from '../ui/theme';

interface DemoAccount {
  role: Role;
  email: string;
  password: string;
}

/** Just as high as the header, since a page such as the till sizes itself to what is left. */
const Bar = styled(Row)`
  position: sticky;
  z-index: 50;
  top: 0;
  height: ${size.header};
  padding-inline: 1rem;
  overflow-x: auto;
  background: ${color.shade};
  white-space: nowrap;

  &,
  > * {
    flex: none;
    flex-wrap: nowrap;
  }
  @media print {
    display: none;
  }
`;

/** Stands in for the shell's header: the remote's pages, the language, and the demo accounts. */
export function Toolbar({ children }: { children: ReactNode }) {
  const t = useKitText();
  const { language, changeLanguage, backend, session } = useServices();
  const { person } = useSession();
  const accounts = useQuery({
    queryKey: ['demo-accounts'],
    queryFn: () => fetchJson<DemoAccount[]>('/demo-accounts.json'),
  });
  const other = otherLanguage(language);
  return (
    <Bar as="header" $justify="space-between">
      <Row as="nav">{children}</Row>
      <Row $gap={0.25}>
        {accounts.data?.map(({ role, email, password }) => (
          <Button
            key={role}
            $variant={person?.email === email ? 'ink' : 'quiet'}
            onClick={async () => (await backend()).auth.signInWithPassword({ email, password })}
          >
            {t(`roles.${role}`)}
          </Button>
        ))}
        {person && (
          <Button $variant="quiet" onClick={() => void session.signOut()}>
            {t('signOut')}
          </Button>
        )}
        <Button $variant="outline" lang={other} onClick={() => changeLanguage(other)}>
          {languageNames[other]}
        </Button>
      </Row>
    </Bar>
  );
}
