import { useOutcomeToast } from '@pulso/shared/forms';
import { Badge, Button, Muted, Row, Rows } from '@pulso/shared/ui';
import { useState } from 'react';
import { SectionCard } from '../../../studio/section-card';
import { useKeepApart, type MemberRecord } from '../api';
import { MemberLink } from '../member-link';
import { AccountBadge, useStanding } from '../standing';
import { membersText, useText } from '../text';
import { MergeDialog } from './merge-dialog';

export function Duplicates({ member }: { member: MemberRecord }) {
  const t = useText();
  const standing = useStanding();
  const report = useOutcomeToast(membersText);
  const keepingApart = useKeepApart(member.id);
  const [comparedId, setComparedId] = useState<string>();
  return (
    <>
      {member.duplicates.length > 0 && (
        <SectionCard title={t('duplicates.title')}>
          <Rows>
            {member.duplicates.map((other) => (
              <Row as="li" key={other.id} $justify="space-between">
                <div>
                  <Row $gap={0.4}>
                    <MemberLink {...other} />
                    <AccountBadge member={other} />
                    {other.shared.map((what) => (
                      <Badge key={what} $tone="warning">
                        {t(`duplicates.shared.${what}`)}
                      </Badge>
                    ))}
                  </Row>
                  <Muted>{standing.contact(other)}</Muted>
                </div>
                <Row $gap={0.5}>
                  <Button
                    $variant="outline"
                    onClick={() =>
                      void report(keepingApart.mutateAsync(other.id), { success: t('duplicates.keptApart') })
                    }
                  >
                    {t('duplicates.keepApart')}
                  </Button>
                  <Button onClick={() => setComparedId(other.id)}>{t('duplicates.compare')}</Button>
                </Row>
              </Row>
            ))}
          </Rows>
        </SectionCard>
      )}
      {comparedId && <MergeDialog memberId={member.id} otherId={comparedId} onClose={() => setComparedId(undefined)} />}
    </>
  );
}
