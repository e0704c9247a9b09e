import { languageNames, phoneLabel, useContent, useFormat } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import {
  Badge,
  Button,
  ButtonAnchor,
  Card,
  IconButton,
  Muted,
  Row,
  Stack,
  useKitText,
  VisuallyHidden,
} from '@pulso/shared/ui';
import { Check, Mail, MessageCircle, Phone, Trash2, Undo2 } from 'lucide-react';
import { styled } from 'styled-components';
import { useToggleDone, type Message } from './api';
import { mailLink, whatsAppLink } from './reply-links';
import { inboxText, useText } from './text';

const Entry = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.85rem;
  overflow-wrap: anywhere;

  blockquote {
    max-width: 46rem;
    white-space: pre-line;
  }
`;

function Replies({ message }: { message: Message }) {
  const t = useText();
  const kit = useKitText();
  const { name } = useContent().business;
  if (!message.phone)
    return (
      <ButtonAnchor $variant="ink" href={mailLink(message, name)}>
        <Mail /> {t('reply.email')}
      </ButtonAnchor>
    );
  return (
    <>
      <ButtonAnchor $variant="ink" href={`tel:${message.phone}`}>
        <Phone /> {t('reply.call')}
      </ButtonAnchor>
      <ButtonAnchor $variant="outline" href={whatsAppLink(message.phone)} target="_blank" rel="noopener noreferrer">
        <MessageCircle /> {t('reply.whatsapp')} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
      </ButtonAnchor>
    </>
  );
}

export function MessageCard({ message, onDelete }: { message: Message; onDelete: () => void }) {
  const t = useText();
  const format = useFormat();
  const report = useOutcomeToast(inboxText);
  const toggling = useToggleDone();
  const { name, email, phone, body, language, sentAt, doneAt, doneBy } = message;

  function toggle(): void {
    if (!toggling.isPending)
      void report(toggling.mutateAsync(message), { success: t(doneAt ? 'reopened' : 'markedDone') });
  }

  return (
    <Entry as="li">
      <Row $justify="space-between" $align="flex-start">
        <Stack $gap={0.15}>
          <strong>{name}</strong>
          <Muted>
            {email ?? phoneLabel(phone ?? '')} · {format.dateTime(sentAt)} · {languageNames[language]}
          </Muted>
        </Stack>
        {doneAt && (
          <Badge $tone="success">
            {t(doneBy ? 'doneBy' : 'doneAt', { name: doneBy ?? '', time: format.dateTime(doneAt) })}
          </Badge>
        )}
      </Row>
      <blockquote lang={language}>{body}</blockquote>
      <Row $gap={0.5}>
        <Replies message={message} />
        <Button $variant="outline" aria-disabled={toggling.isPending || undefined} onClick={toggle}>
          {doneAt ? <Undo2 /> : <Check />} {t(doneAt ? 'reopen' : 'markDone')}
        </Button>
        <IconButton aria-label={t('delete.one', { name })} onClick={onDelete}>
          <Trash2 />
        </IconButton>
      </Row>
    </Entry>
  );
}
