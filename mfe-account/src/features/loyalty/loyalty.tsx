import { Card, EmptyState, Muted, Pager, QueryState, Stack, Subheading } from '@pulso/shared/ui';
import { CupSoda } from 'lucide-react';
import { useId, useState } from 'react';
import { PURCHASES_PER_PAGE, useLoyalty } from './api';
import { PointsPanel } from './points-panel';
import { PurchaseRow } from './purchase-row';
import { useText } from './text';

export default function Loyalty() {
  const t = useText();
  const id = useId();
  const [page, setPage] = useState(1);
  return (
    <Card as="section" aria-labelledby={id}>
      <Stack>
        <Subheading id={id}>{t('title')}</Subheading>
        <QueryState query={useLoyalty(page)}>
          {(loyalty) => (
            <>
              <PointsPanel loyalty={loyalty} />
              <Muted>{loyalty.pointsPerDollar > 0 ? t('how', { count: loyalty.pointsPerDollar }) : t('paused')}</Muted>
              <h3>{t('purchases')}</h3>
              {loyalty.total === 0 ? (
                <EmptyState icon={<CupSoda />} title={t('none')} hint={t('noneHint')} />
              ) : (
                <div>
                  {loyalty.purchases.map((purchase) => (
                    <PurchaseRow key={purchase.id} purchase={purchase} />
                  ))}
                </div>
              )}
              <Pager page={page} total={loyalty.total} pageSize={PURCHASES_PER_PAGE} onChange={setPage} />
            </>
          )}
        </QueryState>
      </Stack>
    </Card>
  );
}
