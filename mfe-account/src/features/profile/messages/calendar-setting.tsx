import { useToast } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, ButtonAnchor, Row, Stack, TextButton, TextField, useConfirm } from '@pulso/shared/ui';
import { CalendarSync } from 'lucide-react';
import { styled } from 'styled-components';
import { text, useText } from '../../../text';
import { Setting } from '../setting';
import { useRenewFeed, type CalendarFeed } from './api';

const Below = styled(Stack)`
  && {
    flex-basis: 100%;
  }
`;

function FeedLink({ feed }: { feed: CalendarFeed }) {
  const t = useText();
  const toast = useToast();
  const report = useOutcomeToast(text);
  const renew = useRenewFeed();
  const [confirm, question] = useConfirm();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(feed.address);
      toast({ tone: 'success', title: t('messages.calendar.copied') });
    } catch {
      toast({ tone: 'danger', title: t('messages.calendar.notCopied') });
    }
  }

  async function replace(): Promise<void> {
    const isSure = await confirm({
      title: t('messages.calendar.renewTitle'),
      body: t('messages.calendar.renewBody'),
      confirmLabel: t('messages.calendar.renewConfirm'),
      isDestructive: true,
    });
    if (isSure) await report(renew.mutateAsync(feed), { success: t('messages.calendar.renewed') });
  }

  return (
    <Below $gap={0.75}>
      <TextField
        label={t('messages.calendar.link')}
        hint={t('messages.calendar.linkHint')}
        readOnly
        value={feed.address}
        onFocus={({ target }) => target.select()}
      />
      <Row $gap={0.6}>
        <ButtonAnchor href={feed.address.replace(/^https?/, 'webcal')}>{t('messages.calendar.subscribe')}</ButtonAnchor>
        <Button $variant="outline" onClick={() => void copy()}>
          {t('messages.calendar.copy')}
        </Button>
        <TextButton onClick={() => void replace()}>{t('messages.calendar.renew')}</TextButton>
      </Row>
      {question}
    </Below>
  );
}

export function CalendarSetting({ feed }: { feed: CalendarFeed | undefined }) {
  const t = useText();
  const report = useOutcomeToast(text);
  const create = useRenewFeed();
  return (
    <Setting icon={<CalendarSync />} title={t('messages.calendar.title')} detail={t('messages.calendar.detail')}>
      {feed ? (
        <FeedLink feed={feed} />
      ) : (
        <Button
          $variant="outline"
          disabled={create.isPending}
          onClick={() => void report(create.mutateAsync(undefined), { success: t('messages.calendar.created') })}
        >
          {t('messages.calendar.create')}
        </Button>
      )}
    </Setting>
  );
}
