import { useFormat } from '@pulso/shared';
import { Grid, Stat } from '@pulso/shared/ui';
import type { MemberRecord } from '../api';
import { useStanding } from '../standing';
import { useText } from '../text';

export function Figures({ member, hasPasses }: { member: MemberRecord; hasPasses: boolean }) {
  const t = useText();
  const format = useFormat();
  const { amount, until } = useStanding().balance(member);
  const { waiver, lastVisitOn } = member;
  const signing = waiver && [
    format.date(waiver.acceptedAt),
    waiver.guardianName && t('waiver.byGuardian', { name: waiver.guardianName }),
    waiver.takenBy && t('waiver.atDesk', { name: waiver.takenBy }),
  ];
  return (
    <Grid $min={9.5}>
      {hasPasses && <Stat label={t('fields.classesLeft')} value={amount} note={until} />}
      <Stat
        label={t('fields.visits')}
        value={format.number(member.visits)}
        note={lastVisitOn && t('visits.last', { day: format.day(lastVisitOn) })}
      />
      <Stat label={t('fields.points')} value={format.number(member.points)} />
      <Stat
        label={t('fields.waiver')}
        value={t(waiver ? 'waiver.signed' : 'waiver.missing')}
        note={signing?.filter(Boolean).join(', ') ?? t('waiver.missingHint')}
      />
    </Grid>
  );
}
