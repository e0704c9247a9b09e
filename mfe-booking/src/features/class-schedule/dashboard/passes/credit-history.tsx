import { useFormat, useLanguage, type Reply } from '@pulso/shared';
import { Muted, PagedList, Rows, size, Stack } from '@pulso/shared/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useWhen } from '../../use-when';
import { PAGE_SIZE, useMyPasses } from '../api';
import { useDashboardText } from '../text';

const Summary = styled.summary`
  align-content: center;
  min-height: ${size.target};
  font-weight: 700;
`;

const Line = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 1rem;
`;

function CreditEntry({ entry }: { entry: Reply<'my_passes'>['entries'][number] }) {
  const t = useDashboardText();
  const when = useWhen();
  const format = useFormat();
  const language = useLanguage();
  const { child, change, endsOn } = entry;
  const details = [child && t('mine.for', { child: child.name }), entry.passName[language], format.date(entry.madeAt)];
  return (
    <Line>
      <div>
        {t(`passes.reasons.${entry.reason}`, {
          class: entry.class ? `${entry.class.name[language]} (${when(entry.class.startsAt)})` : t('passes.aClass'),
          day: endsOn ? format.day(endsOn) : '',
        })}
        <Muted>{details.filter(Boolean).join(' · ')}</Muted>
      </div>
      {change !== 0 && <strong>{format.number(change, { signDisplay: 'always' })}</strong>}
    </Line>
  );
}

export function CreditHistory() {
  const t = useDashboardText();
  const [page, setPage] = useState(1);
  return (
    <details>
      <Summary>{t('passes.ledger')}</Summary>
      <Stack>
        <PagedList query={useMyPasses(page)} page={page} pageSize={PAGE_SIZE} onChange={setPage} empty={null}>
          {({ entries }) => (
            <Rows>
              {entries.map((entry) => (
                <CreditEntry key={entry.id} entry={entry} />
              ))}
            </Rows>
          )}
        </PagedList>
      </Stack>
    </details>
  );
}
