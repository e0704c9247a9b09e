import { phoneLabel, useContent } from '@pulso/shared';
import {
  Button,
  ButtonAnchor,
  Container,
  Heading,
  Muted,
  Notice,
  Row,
  size,
  Spinner,
  Stack,
  useKitText,
} from '@pulso/shared/ui';
import { useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { readHandOff } from '../hand-off';
import { lateCode, useLateCode } from '../late-code';
import type { Status } from './use-widget';

const widgetCode = lateCode(() => import('./widget'));

const Sheet = styled.div`
  min-height: calc(100svh - ${size.header});
  padding-block: 1.5rem;
  background: #fff;

  /* The room is kept from the start, so the footer does not jump when the frame arrives. */
  #studioyou-embed {
    min-height: 80svh;
  }
  #studioyou-embed iframe {
    display: block;
    width: 100%;
    min-height: 80svh;
    border: 0;
  }
  /* Only what the widget puts beside its frame. No rule of ours reaches inside it. */
  #studioyou-embed :is([class*='powered' i], [id*='powered' i], [class*='branding' i], [id*='branding' i]) {
    display: none !important;
  }
`;

export function ProviderPage({ host }: { host: string }) {
  const t = useText();
  const kit = useKitText();
  const { booking, business } = useContent();
  const { trainerId } = readHandOff(useLocation().hash);
  const container = useRef<HTMLDivElement>(null);
  const [reported, setStatus] = useState<Status>('loading');
  const [attempt, setAttempt] = useState(0);
  const code = useLateCode(widgetCode, true);
  const status = code.hasFailed ? 'failed' : reported;
  function retry(): void {
    setStatus('loading');
    setAttempt(attempt + 1);
    code.retry();
  }
  const direct = `${host}/class-schedule/r/${booking.regionId}${trainerId ? `?trainer=${trainerId}` : ''}`;
  const [call, phone] = [`tel:${business.phone}`, phoneLabel(business.phone)];
  const isStuck = status === 'slow' || status === 'failed';
  return (
    <Sheet>
      <Container>
        <Stack>
          <Heading as="h1">{t('page.title')}</Heading>
          {isStuck ? (
            <>
              <Notice $tone="warning">{t(`provider.${status}`)}</Notice>
              <Row>
                <ButtonAnchor href={direct}>{t('provider.open')}</ButtonAnchor>
                <ButtonAnchor href={call} $variant="outline">
                  {t('provider.call', { phone })}
                </ButtonAnchor>
                {status === 'failed' && (
                  <Button $variant="quiet" onClick={retry}>
                    {kit('retry')}
                  </Button>
                )}
              </Row>
            </>
          ) : (
            <Muted>
              {t('provider.trouble')} <a href={direct}>{t('provider.open')}</a> ·{' '}
              <a href={call}>{t('provider.call', { phone })}</a>
            </Muted>
          )}
          {status === 'loading' && <Spinner />}
          <div id="studioyou-embed" ref={container} />
          {code.Loaded && <code.Loaded key={attempt} host={host} container={container} onStatus={setStatus} />}
        </Stack>
      </Container>
    </Sheet>
  );
}
