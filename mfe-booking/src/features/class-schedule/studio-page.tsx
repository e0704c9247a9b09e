import { useContent, useHydrated } from '@pulso/shared';
import { Container, Stack } from '@pulso/shared/ui';
import { Navigate, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { Appointments } from './appointments/appointments';
import { EarlyScript } from './early/published';
import { readHandOff } from './hand-off';
import { ProviderPage } from './provider/provider-page';
import { GoodToKnow } from './schedule/good-to-know';
import { Week } from './schedule/week';
import { StudioHeader } from './studio-header';

const Page = styled.div`
  &[data-published] [data-out] {
    display: none !important;
  }
  /* On a slow network a browser paints half a page, and this half is wrong until the script at its end has run. */
  &[data-published]:not(:has(> div ~ section)) {
    display: none;
  }
`;

// Taller than a screen, so nothing that can be seen moves when the classes change.
const Stage = styled(Stack)`
  gap: clamp(0.6rem, 1.6vw, 1.25rem);
  min-height: max(52rem, 80svh);
  padding-block: clamp(0.75rem, 2vw, 1.5rem) 2rem;
`;

export default function StudioPage() {
  const { providerHost } = useContent().booking;
  const { view } = readHandOff(useLocation().hash);
  const isPublished = !useHydrated();
  if (providerHost) return <ProviderPage host={providerHost} />;
  if (view === 'account') return <Navigate replace to="/account" />;
  if (view === 'products') return <Navigate replace to="/menu" />;
  return (
    <Page data-published={isPublished || undefined}>
      <StudioHeader view={view} />
      <Container>
        <Stage>{view === 'appointment' ? <Appointments /> : <Week />}</Stage>
      </Container>
      {isPublished && <EarlyScript />}
      <GoodToKnow />
    </Page>
  );
}
