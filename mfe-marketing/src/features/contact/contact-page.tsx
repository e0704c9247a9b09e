import { color, radius, shadow, Stack, Subheading } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { PageOpening } from '../../sections/page-opening';
import { Split } from '../../sections/split';
import { MessageForm } from './message-form';
import { OpeningHours } from './opening-hours';
import { useText } from './text';
import { Ways } from './ways';

const Reach = styled(Split)`
  padding-bottom: clamp(3.5rem, 8vw, 7.5rem);
`;

const Sheet = styled(Stack)`
  padding: clamp(1.25rem, 3vw, 2.5rem);
  border-radius: ${radius.large};
  background: ${color.paper};
  box-shadow: ${shadow.raised};
`;

export default function ContactPage() {
  const t = useText();
  return (
    <>
      <PageOpening eyebrow={t('title')} heading={t('heading')} lead={t('lead')} />
      <Reach $ratio={[5, 6]} $align="start">
        <Ways />
        <Sheet $gap={1.25}>
          <Subheading>{t('form.heading')}</Subheading>
          <MessageForm />
        </Sheet>
      </Reach>
      <OpeningHours />
    </>
  );
}
