import { phoneLabel, useContent } from '@pulso/shared';
import { ButtonLink, Container, Grid, Heading, Muted, Section, Stack, Subheading } from '@pulso/shared/ui';
import { memo } from 'react';
import { useText } from '../../../text';

export const GoodToKnow = memo(function GoodToKnow() {
  const t = useText();
  const { rules, business } = useContent();
  const hours = rules.cancelCutoffHours;
  const book = rules.requiresPass ? 'bookWithPass' : 'book';
  const points = [
    [t(`know.${book}`), t(`know.${book}Body`, { count: rules.bookingWindowDays })],
    [t('know.wait'), t('know.waitBody')],
    [t('know.cancel'), hours ? t('know.cancelBody', { count: hours }) : t('know.cancelAnyTime')],
  ];
  return (
    <Section $ground="shade">
      <Container>
        <Stack $gap={2.5}>
          <Heading>{t('know.title')}</Heading>
          <Grid $gap={2.5}>
            {points.map(([title, body], at) => (
              <Stack key={title} $gap={0.5}>
                <Subheading as="h3">{title}</Subheading>
                <p>{body}</p>
                {at === 0 && rules.sellsPasses && (
                  <div>
                    <ButtonLink to="/pricing" $variant="outline">
                      {t('know.passes')}
                    </ButtonLink>
                  </div>
                )}
              </Stack>
            ))}
          </Grid>
          <Muted>
            {t('know.call')} <a href={`tel:${business.phone}`}>{phoneLabel(business.phone)}</a>
          </Muted>
        </Stack>
      </Container>
    </Section>
  );
});
