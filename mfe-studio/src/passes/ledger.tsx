import { useFormat, useLanguage } from '@pulso/shared';
import { Muted, PagedList, Row, Rows, Stack } from '@pulso/shared/ui';
import { useState } from 'react';
import { ENTRIES_PER_PAGE, useCreditEntries, type CreditEntry } from './api';
import { useText } from './text';

function EntryLine({ entry }: { entry: CreditEntry }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { reason, change, balance, endsOn, note } = entry;
  const what = [
    t(`ledger.reasons.${reason === 'challenge' && change > 0 ? 'challengeLeft' : reason}`),
    entry.class && `${entry.class.name[language]}, ${format.day(entry.class.day)}`,
    entry.seated && t('ledger.for', { name: entry.seated }),
    endsOn && t('held.lastDay', { day: format.day(endsOn) }),
  ];
  return (
    <Row as="li" $justify="space-between" $align="flex-start" style={{ flexWrap: 'nowrap' }}>
      <Stack $gap={0.1}>
        <span>{what.filter(Boolean).join(' · ')}</span>
        {note && <q>{note}</q>}
        <Muted>{[entry.pass[language], format.dateTime(entry.madeAt), entry.madeBy].filter(Boolean).join(' · ')}</Muted>
      </Stack>
      {balance !== null && (
        <Stack $gap={0.1} $align="flex-end" style={{ flex: 'none' }}>
          {change !== 0 && <strong>{format.number(change, { signDisplay: 'always' })}</strong>}
          <Muted>{t('held.left', { count: balance })}</Muted>
        </Stack>
      )}
    </Row>
  );
}

export function Ledger({ memberId }: { memberId: string }) {
  const [page, setPage] = useState(1);
  return (
    <Stack>
      <PagedList
        query={useCreditEntries(memberId, page)}
        page={page}
        pageSize={ENTRIES_PER_PAGE}
        onChange={setPage}
        empty={null}
      >
        {({ entries }) => (
          <Rows>
            {entries.map((entry) => (
              <EntryLine key={entry.id} entry={entry} />
            ))}
          </Rows>
        )}
      </PagedList>
    </Stack>
  );
}
