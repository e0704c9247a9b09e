import { choiceParam, useAddressState, useFormat } from '@pulso/shared';
import { Card, Choices, EmptyState, Muted, Notice, PagedList, SearchField, StaffPage } from '@pulso/shared/ui';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { useText } from '../../mail/text';
import { Lines } from '../../studio/lines';
import { PAGE_SIZE, useOutbox, views, type Outbox } from './api';
import { MessageLine } from './message-line';

function DeliveryNotice({ outbox: { delivery, senderSeenAt } }: { outbox: Outbox }) {
  const t = useText();
  const format = useFormat();
  if (delivery === 'smtp') return null;
  if (delivery === 'folder') return <Notice $tone="warning">{t('delivery.folder')}</Notice>;
  return (
    <Notice $tone="danger">
      {senderSeenAt ? t('delivery.stopped', { time: format.dateTime(senderSeenAt) }) : t('delivery.never')}
    </Notice>
  );
}

export default function MessagesPage() {
  const t = useText();
  const [{ view }, change] = useAddressState({ view: choiceParam(views, 'all') });
  // Kept out of the address, so that people's contacts stay out of the browser's history.
  const [{ words, page }, setPlace] = useState({ words: '', page: 1 });
  const query = useOutbox(view, words, page);
  const attention = query.data?.needAttention ?? 0;
  const labelOf = (value: (typeof views)[number]) =>
    value === 'attention' && attention > 0 ? `${t('views.attention')} (${attention})` : t(`views.${value}`);

  return (
    <StaffPage title={t('title')} subtitle={t('subtitle')}>
      {query.data && <DeliveryNotice outbox={query.data} />}
      <Choices
        label={t('show')}
        value={view}
        options={views.map((value) => ({ value, label: labelOf(value) }))}
        onChange={(next) => {
          change({ view: next });
          setPlace({ words, page: 1 });
        }}
      />
      <SearchField
        label={t('search')}
        placeholder={t('search')}
        maxLength={200}
        words={words}
        onSearch={(next) => setPlace({ words: next, page: 1 })}
      />
      <PagedList
        query={query}
        page={page}
        pageSize={PAGE_SIZE}
        onChange={(next) => setPlace({ words, page: next })}
        empty={<EmptyState icon={<Send />} title={t(words ? 'noMatch' : `empty.${view}`)} hint={t('emptyHint')} />}
      >
        {({ messages, total }) => (
          <>
            <Muted role="status">{t('count', { count: total })}</Muted>
            <Card>
              <Lines>
                {messages.map((message) => (
                  <MessageLine key={message.id} message={message} />
                ))}
              </Lines>
            </Card>
          </>
        )}
      </PagedList>
    </StaffPage>
  );
}
