import { useFormat, useLanguage } from '@pulso/shared';
import { Badge, Muted, PagedList, Rows } from '@pulso/shared/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import { SectionCard } from '../../../studio/section-card';
import { HISTORY_PAGE_SIZE, usePurchases } from '../api';
import { useText } from '../text';

const Purchase = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.75rem;
  font-variant-numeric: tabular-nums;
`;

export function Purchases({ memberId }: { memberId: string }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const [page, setPage] = useState(1);
  const query = usePurchases(memberId, page);
  return (
    <SectionCard title={t('purchases.title')}>
      <PagedList
        query={query}
        page={page}
        pageSize={HISTORY_PAGE_SIZE}
        onChange={setPage}
        empty={<Muted>{t('purchases.none')}</Muted>}
      >
        {({ purchases }) => (
          <Rows>
            {purchases.map(({ id, number, madeAt, lines, points, totalCents, refundedCents }) => (
              <Purchase key={id}>
                <div>
                  <strong>
                    {lines
                      .map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ` : '') + name[language])
                      .join(', ')}
                  </strong>
                  <Muted>
                    {format.dateTime(madeAt)} · {t('purchases.receipt', { number })}
                    {points !== 0 &&
                      ` · ${t('purchases.points', { count: Math.abs(points), change: format.number(points, { signDisplay: 'always' }) })}`}
                  </Muted>
                  {refundedCents > 0 && (
                    <Badge $tone="warning">{t('purchases.refunded', { amount: format.money(refundedCents) })}</Badge>
                  )}
                </div>
                <strong>{format.money(totalCents)}</strong>
              </Purchase>
            ))}
          </Rows>
        )}
      </PagedList>
    </SectionCard>
  );
}
