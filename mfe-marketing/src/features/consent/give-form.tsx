import { useAddressState, useContent } from '@pulso/shared';
import { Checkbox, color, font } from '@pulso/shared/ui';
import { Mail, MessageSquareText } from 'lucide-react';
import { styled } from 'styled-components';
import { useGiveConsent } from './api';
import { ContactForm } from './contact-form';
import type { Channel } from '../../contacts';
import { useText } from './text';

const icons = { email: <Mail />, sms: <MessageSquareText /> };

const Offer = styled.div`
  margin-bottom: -0.6rem;

  &:not(:first-child) {
    margin-top: 0.5rem;
    padding-top: 1.25rem;
    border-top: 1px solid ${color.line};
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.65rem;
    font: 700 1.125rem / 1.2 ${font.display};
  }
  svg {
    color: ${color.actionDeep};
  }
  span {
    font-size: 0.9375rem;
  }
`;

/** The tag on the link or QR code that led here: `/consent?source=counter`. */
const tagParam = (given: string): string => given.replace(/[^\w-]/g, '').slice(0, 60);

export function GiveForm() {
  const t = useText();
  const business = useContent().business.name;
  const give = useGiveConsent();
  const [{ source: tag }] = useAddressState({ source: tagParam });
  const wordingOf = (channel: Channel): string => t(`wording.${channel}`, { business });
  return (
    <ContactForm
      act="give"
      variant="primary"
      agreement={(channel, box) => (
        <Offer>
          <h3>
            {icons[channel]}
            {t(`channels.${channel}`)}
          </h3>
          <Checkbox autoComplete="off" label={wordingOf(channel)} {...box} />
        </Offer>
      )}
      write={give}
      send={(contacts, request) =>
        give.mutateAsync({
          request,
          source: location.pathname + (tag ? `?source=${tag}` : ''),
          choices: Object.fromEntries(
            Object.entries(contacts).map(([channel, contact]) => [
              channel,
              { contact, wording: wordingOf(channel as Channel) },
            ]),
          ),
        })
      }
    />
  );
}
