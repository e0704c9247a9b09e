import { phoneLabel, useContent, useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Badge, Button, ButtonLink, color, Muted, Row, Stack, type Tone } from '@pulso/shared/ui';
import { Check, RotateCw, UserRound } from 'lucide-react';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { cancellationText } from '../../mail/cancellation-text';
import { mailText, useText } from '../../mail/text';
import { ContactLinks } from '../../studio/contact-links';
import { useMarkHandled, useSendAgain, type Message } from './api';
import { useMessageWords } from './use-message-words';

const tones: Record<Message['status'], Tone> = {
  sent: 'success',
  waiting: 'info',
  failed: 'danger',
  unreachable: 'warning',
  dropped: 'neutral',
};

const Summary = styled(Stack)`
  overflow-wrap: anywhere;

  && {
    flex-basis: 22rem;
  }
  blockquote {
    max-width: 46rem;
    padding-left: 0.75rem;
    border-left: 3px solid ${color.line};
    white-space: pre-line;
  }
`;

/** Starts a text with what the mail would have said, where that is short. */
function TextInstead({ message }: { message: Message }) {
  const { business } = useContent();
  const language = useLanguage();
  const { member } = message;
  if (!member) return null;
  let words: string | undefined;
  if (message.kind === 'class-cancelled') words = cancellationText(message.facts, member, business);
  if (message.kind === 'class-message') words = message.facts.body[member.language ?? language];
  return <ContactLinks name={member.guardianName ?? member.name} phone={member.phone} message={words} isLabelled />;
}

export function MessageLine({ message }: { message: Message }) {
  const t = useText();
  const heading = useId();
  const report = useOutcomeToast(mailText);
  const [request_id] = useState(() => crypto.randomUUID());
  const [sending, marking] = [useSendAgain(), useMarkHandled()];
  const { subject, quote, fate } = useMessageWords(message);
  const { id, kind, member, to, status, delivery, error, needsAttention, canSendAgain } = message;
  const isInFolder = status === 'sent' && delivery === 'folder';
  const name = member?.guardianName
    ? t('forChild', { guardian: member.guardianName, child: member.name })
    : member?.name;
  const contact = to || (member?.phone ? phoneLabel(member.phone) : t('noPhone'));

  return (
    <li>
      <Summary $gap={0.2}>
        <Row $gap={0.5}>
          <strong id={heading}>{[t(`kinds.${kind}`), name].filter(Boolean).join(' · ')}</strong>
          <Badge $tone={isInFolder ? 'neutral' : tones[status]}>{t(`status.${isInFolder ? 'folder' : status}`)}</Badge>
        </Row>
        {subject && <p>{subject}</p>}
        {quote && <blockquote>{quote}</blockquote>}
        <Muted>
          {contact} · {fate}
        </Muted>
        {error && <Muted>{t('serverSaid', { error })}</Muted>}
      </Summary>
      <Row $gap={0.35} role="group" aria-labelledby={heading}>
        {needsAttention && <TextInstead message={message} />}
        {needsAttention && member && (
          <ButtonLink $variant="quiet" to={`/staff/admin/members?member=${member.id}`}>
            <UserRound /> {t('openMember')}
          </ButtonLink>
        )}
        {canSendAgain && (
          <Button
            $variant={needsAttention ? 'outline' : 'quiet'}
            aria-disabled={sending.isPending || undefined}
            onClick={() => report(sending.mutateAsync({ request_id, message_id: id }), { success: t('sentAgain') })}
          >
            <RotateCw /> {t('sendAgain')}
          </Button>
        )}
        {needsAttention && (
          <Button
            $variant="outline"
            aria-disabled={marking.isPending || undefined}
            onClick={() => report(marking.mutateAsync(id), { success: t('markedHandled') })}
          >
            <Check /> {t('markHandled')}
          </Button>
        )}
      </Row>
    </li>
  );
}
