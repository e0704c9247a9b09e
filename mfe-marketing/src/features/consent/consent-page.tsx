import { useSession } from '@pulso/shared';
import {
  color,
  Container,
  Display,
  Eyebrow,
  Grid,
  Heading,
  Lead,
  media,
  Muted,
  radius,
  Section,
  Stack,
  Subheading,
  ButtonAnchor,
  ButtonLink,
} from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { GiveForm } from './give-form';
import { Promises } from './promises';
import { useText } from './text';
import { WithdrawForm } from './withdraw-form';

const terms = ['kept', 'private', 'age'] as const;

const Opening = styled(Section)`
  padding-block: clamp(2.5rem, 6vw, 5rem);

  h1 {
    font-size: clamp(2.75rem, 1.5rem + 4.2vw, 5.25rem);
  }
`;

const Split = styled(Container)`
  display: grid;
  gap: 2rem clamp(2rem, 6vw, 6rem);

  ${media.desktop} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 33rem);
  }
`;

const Sheet = styled(Stack)<{ $rows?: number }>`
  --quiet: initial;
  --accent: initial;
  --focus: initial;
  align-self: start;
  padding: clamp(1.25rem, 3vw, 2.25rem);
  border-radius: ${radius.large};
  background: ${color.paper};
  color: ${color.ink};

  ${media.desktop} {
    grid-area: 1 / 2 / span ${({ $rows = 1 }) => $rows};
  }
`;

export default function ConsentPage() {
  const t = useText();
  // Drafts are kept by person, and who that is becomes known only after the page is drawn.
  const personId = useSession().person?.id;
  return (
    <>
      <Opening $ground="ink">
        <Split>
          <Stack $gap={1.25} $align="flex-start">
            <Eyebrow>{t('title')}</Eyebrow>
            <Display>{t('heading')}</Display>
            <Lead>{t('lead')}</Lead>
            <ButtonAnchor $variant="outline" href="#withdraw">
              {t('withdraw.link')}
            </ButtonAnchor>
          </Stack>
          <Sheet $gap={1.25} $rows={2}>
            <Subheading>{t('give.heading')}</Subheading>
            <GiveForm key={personId} />
          </Sheet>
          <Promises />
        </Split>
      </Opening>
      <Section id="withdraw" $ground="shade">
        <Split>
          <Stack $gap={1.25}>
            <Heading>{t('withdraw.heading')}</Heading>
            <Lead>{t('withdraw.lead')}</Lead>
          </Stack>
          <Sheet>
            <WithdrawForm key={personId} />
          </Sheet>
        </Split>
      </Section>
      <Section>
        <Container>
          <Stack $gap={2.5}>
            <Heading>{t('terms.heading')}</Heading>
            <Grid $gap={2.5}>
              {terms.map((term) => (
                <Stack key={term} $gap={0.5}>
                  <Subheading as="h3">{t(`terms.${term}.heading`)}</Subheading>
                  <Muted>{t(`terms.${term}.words`)}</Muted>
                </Stack>
              ))}
            </Grid>
            <div>
              <ButtonLink $variant="outline" to="/privacy-policy">
                {t('terms.policy')}
              </ButtonLink>
            </div>
          </Stack>
        </Container>
      </Section>
    </>
  );
}
