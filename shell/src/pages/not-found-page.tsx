import { ButtonLink, color, Container, font, Heading, Lead, Section, Stack } from '@pulso/shared/ui';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { useSurround } from '../layout/use-surround';
import { useText } from '../text';
import { DocumentHead } from './document-head';

const Numerals = styled.h1`
  color: ${color.actionDeep};
  font: 800 clamp(7rem, 24vw, 17rem) / 0.85 ${font.display};
  letter-spacing: -0.06em;
`;

const Flatline = styled.svg`
  width: min(100%, 40rem);
  fill: none;
  stroke: ${color.ink};
  stroke-width: 6;
  stroke-linecap: round;
  stroke-linejoin: round;
`;

export function NotFoundPage() {
  const t = useText();
  const { pathname } = useLocation();
  const { hasHeader } = useSurround();
  useEffect(() => console.error('404: there is no page at', pathname), [pathname]);
  return (
    <Section>
      <DocumentHead head={{ title: t('notFound.title') }} path={pathname} />
      <Container>
        <Stack $gap={1.5} $align="flex-start">
          <Numerals>404</Numerals>
          <Flatline viewBox="0 0 640 70" aria-hidden>
            <path d="M4 40h70l16-34 24 58 18-36 10 12h494" />
          </Flatline>
          <Heading>{t('notFound.title')}</Heading>
          <Lead>{t('notFound.hint')}</Lead>
          <ButtonLink to={hasHeader ? '/' : '/staff'} $large>
            {t('notFound.home')}
          </ButtonLink>
        </Stack>
      </Container>
    </Section>
  );
}
