import { ButtonAnchor, Row, size, useKitText } from '@pulso/shared/ui';
import { MessageCircle, MessageSquareText } from 'lucide-react';
import { styled } from 'styled-components';
import { useText } from '../text';

const IconLink = styled(ButtonAnchor).attrs({ $variant: 'quiet' as const })`
  flex: none;
  width: ${size.target};
  padding: 0;
  font-size: 1.0625rem;
`;

interface Props {
  /** Whose phone it is. */
  name: string;
  /** In E.164. With none there are no links. */
  phone: string | null;
  /** Words to start from, which can be changed before they are sent. */
  message?: string;
  /** Names each link beside its icon, where there is room. */
  isLabelled?: boolean;
}

/** Opens a text or a WhatsApp chat on the staff member's own device. */
export function ContactLinks({ name, phone, message, isLabelled }: Props) {
  const t = useText();
  const kit = useKitText();
  if (!phone) return null;
  const words = message && encodeURIComponent(message);
  const Link = isLabelled ? ButtonAnchor : IconLink;
  return (
    <Row $gap={isLabelled ? 0.5 : 0}>
      <Link
        $variant="outline"
        // iOS reads the words after "&", and Android after "?".
        href={`sms:${phone}${words ? `?&body=${words}` : ''}`}
        aria-label={t('contactLinks.textTo', { name })}
        title={t('contactLinks.text')}
      >
        <MessageSquareText /> {isLabelled && t('contactLinks.text')}
      </Link>
      <Link
        $variant="outline"
        href={`https://wa.me/${phone.slice(1)}${words ? `?text=${words}` : ''}`}
        target="_blank"
        rel="noopener noreferrer"
        aria-label={`${t('contactLinks.whatsAppTo', { name })} ${kit('newTab')}`}
        title={t('contactLinks.whatsApp')}
      >
        <MessageCircle /> {isLabelled && t('contactLinks.whatsApp')}
      </Link>
    </Row>
  );
}
