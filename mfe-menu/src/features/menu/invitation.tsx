import { addressLine, directionsUrl, useContent } from '@pulso/shared';
import { ButtonLink, Container, Heading, Lead, Row, Section, Stack } from '@pulso/shared/ui';
import { useText } from '../../text';
import { VisitButton } from './visit-button';

export function Invitation() {
  const t = useText();
  const { business } = useContent();
  return (
    <Section $ground="shade">
      <Container>
        <Row $justify="space-between" $align="flex-end" $gap={2}>
          <Stack>
            <Heading>{t('invitation.title')}</Heading>
            <Lead>{t('invitation.lead', { address: addressLine(business) })}</Lead>
          </Stack>
          <Row>
            <VisitButton href={directionsUrl(business)} isLarge />
            <ButtonLink to="/challenge" $variant="ink" $large>
              {t('invitation.challenge')}
            </ButtonLink>
          </Row>
        </Row>
      </Container>
    </Section>
  );
}
