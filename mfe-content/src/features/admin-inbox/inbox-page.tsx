import { choiceParam, useAddressState } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import {
  ButtonLink,
  Choices,
  EmptyState,
  Muted,
  Notice,
  PagedList,
  Row,
  SearchField,
  Stack,
  StaffPage,
  TextButton,
  useConfirm,
} from '@pulso/shared/ui';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { PAGE_SIZE, useDeleteMessages, useMessages, views } from './api';
import { MessageCard } from './message-card';
import { inboxText, useText } from './text';

export default function InboxPage() {
  const t = useText();
  const report = useOutcomeToast(inboxText);
  const [confirm, question] = useConfirm();
  const [{ view }, change] = useAddressState({ view: choiceParam(views, 'waiting') });
  // Kept out of the address, so that people's contacts stay out of the browser's history.
  const [{ words, page }, setPlace] = useState({ words: '', page: 1 });
  const query = useMessages(view, words, page);
  const deleting = useDeleteMessages();

  async function remove(ids: string[]): Promise<void> {
    const title = t('delete.title', { count: ids.length });
    if (await confirm({ title, body: t('delete.body'), confirmLabel: t('delete.action'), isDestructive: true }))
      await report(deleting.mutateAsync(ids), { success: t('delete.done') });
  }

  return (
    <StaffPage title={t('title')} subtitle={t('subtitle')}>
      {query.data?.isFull && <Notice $tone="warning">{t('full')}</Notice>}
      <Choices
        label={t('show')}
        value={view}
        options={views.map((value) => ({ value, label: t(`views.${value}`) }))}
        onChange={(next) => {
          change({ view: next });
          setPlace({ words, page: 1 });
        }}
      />
      <SearchField
        label={t('search')}
        placeholder={t('search')}
        maxLength={254}
        words={words}
        onSearch={(next) => setPlace({ words: next, page: 1 })}
      />
      <PagedList
        query={query}
        page={page}
        pageSize={PAGE_SIZE}
        onChange={(next) => setPlace({ words, page: next })}
        empty={
          <EmptyState icon={<Inbox />} title={t(words ? 'noMatch' : `empty.${view}`)} hint={t('emptyHint')}>
            <ButtonLink $variant="outline" to="/contact">
              {t('openPage')}
            </ButtonLink>
          </EmptyState>
        }
      >
        {({ messages, total, foundIds }) => (
          <>
            <Row $justify="space-between">
              <Muted role="status">{t('count', { count: total })}</Muted>
              {foundIds.length > messages.length && (
                <TextButton onClick={() => remove(foundIds)}>
                  {t('delete.found', { count: foundIds.length })}
                </TextButton>
              )}
              {messages.length > 1 && (
                <TextButton onClick={() => remove(messages.map(({ id }) => id))}>
                  {t('delete.page', { count: messages.length })}
                </TextButton>
              )}
            </Row>
            <Stack as="ul" role="list" $gap={0.75}>
              {messages.map((message) => (
                <MessageCard key={message.id} message={message} onDelete={() => remove([message.id])} />
              ))}
            </Stack>
          </>
        )}
      </PagedList>
      {question}
    </StaffPage>
  );
}
