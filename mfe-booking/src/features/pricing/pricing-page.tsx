import { phoneLabel, useContent } from '@pulso/shared';
import { ButtonAnchor, ButtonLink, Container, Heading, Lead, Row, Section, Stack } from '@pulso/shared/ui';
import { HowItWorks } from './how-it-works';
import { PriceList } from './price-list';
import { PricingHero } from './pricing-hero';
import { useText } from './text';

export default function PricingPage() {
  const t = useText();
  const { passes, business } = useContent();
  const intro = passes.find(({ kind }) => kind === 'intro');
  return (
    <>
      <PricingHero intro={intro} />
      <PriceList offers={passes.filter((pass) => pass !== intro)} />
      <HowItWorks />
      <Section $ground="action">
        <Container>
          <Row $justify="space-between" $gap={2}>
            <Stack>
              <Heading>{t('closing')}</Heading>
              <Lead>{t('closingLead')}</Lead>
            </Stack>
            <Row>
              <ButtonLink to="/class-schedule" $variant="ink" $large>
                {t('book')}
              </ButtonLink>
              <ButtonAnchor href={`tel:${business.phone}`} $variant="outline" $large>
                {t('call', { phone: phoneLabel(business.phone) })}
              </ButtonAnchor>
            </Row>
          </Row>
        </Container>
      </Section>
    </>
  );
}
