import { useFormat, useLanguage, useNow } from '@pulso/shared';
import { Badge, Muted, PagedList, Row, Rows, type Tone } from '@pulso/shared/ui';
import { useState } from 'react';
import { SectionCard } from '../../../studio/section-card';
import { HISTORY_PAGE_SIZE, useVisits, type Visit } from '../api';
import { useText } from '../text';

const tones = {
  booked: 'info',
  present: 'success',
  absent: 'warning',
  unmarked: 'neutral',
  waiting: 'neutral',
  cancelled: 'neutral',
  'cancelled-late': 'warning',
  'class-cancelled': 'neutral',
} satisfies Record<string, Tone>;

function outcomeOf({ status, attendance, startsAt }: Visit, now: number): keyof typeof tones {
  if (status !== 'booked') return status;
  return attendance ?? (Date.parse(startsAt) > now ? 'booked' : 'unmarked');
}

export function Visits({ memberId }: { memberId: string }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const now = useNow();
  const [page, setPage] = useState(1);
  const query = useVisits(memberId, page);
  return (
    <SectionCard title={t('visits.title')}>
      <PagedList
        query={query}
        page={page}
        pageSize={HISTORY_PAGE_SIZE}
        onChange={setPage}
        empty={<Muted>{t('visits.none')}</Muted>}
      >
        {({ visits }) => (
          <Rows>
            {visits.map((visit) => {
              const outcome = outcomeOf(visit, now);
              return (
                <Row as="li" key={visit.classId} $justify="space-between">
                  <div>
                    <strong>{visit.name[language]}</strong>
                    <Muted>
                      {format.dateTime(visit.startsAt)}
                      {visit.paidWith && ` · ${visit.paidWith[language]}`}
                    </Muted>
                  </div>
                  <Badge $tone={tones[outcome]}>{t(`visits.outcomes.${outcome}`)}</Badge>
                </Row>
              );
            })}
          </Rows>
        )}
      </PagedList>
    </SectionCard>
  );
}
