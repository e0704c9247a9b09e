import { useFormat } from '@pulso/shared';
import { Badge, Button, Muted, Row, Rows } from '@pulso/shared/ui';
import { useState } from 'react';
import { SectionCard } from '../../../studio/section-card';
import type { MemberRecord } from '../api';
import { AddDialog } from '../details/add-dialog';
import { MemberLink } from '../member-link';
import { useText } from '../text';

export function Family({ member: { id, name, children } }: { member: MemberRecord }) {
  const t = useText();
  const format = useFormat();
  const [isAdding, setAdding] = useState(false);
  const close = (): void => setAdding(false);
  return (
    <SectionCard
      title={t('family.title')}
      hint={children.length === 0 ? t('family.none') : undefined}
      action={
        <Button $variant="outline" onClick={() => setAdding(true)}>
          {t('add.child')}
        </Button>
      }
    >
      {children.length > 0 && (
        <Rows>
          {children.map((child) => (
            <Row as="li" key={child.id} $justify="space-between">
              <div>
                <MemberLink {...child} />
                {child.birthday && <Muted>{t('family.born', { day: format.day(child.birthday) })}</Muted>}
              </div>
              {!child.hasWaiver && <Badge $tone="warning">{t('family.noWaiver')}</Badge>}
            </Row>
          ))}
        </Rows>
      )}
      {isAdding && <AddDialog guardian={{ id, name }} onAdded={close} onClose={close} />}
    </SectionCard>
  );
}
