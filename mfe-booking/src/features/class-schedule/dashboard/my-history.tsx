import { useFormat, useLanguage } from '@pulso/shared';
import { Badge, Muted, PagedList, Row, Stack } from '@pulso/shared/ui';
import { useState } from 'react';
import { useText } from '../../../text';
import { Panel } from '../../../panel';
import { PAGE_SIZE, useHistory } from './api';
import { useDashboardText } from './text';
import { Whose } from './whose';

export function MyHistory({ hidesEmpty }: { hidesEmpty: boolean }) {
  const [t, schedule] = [useDashboardText(), useText()];
  const format = useFormat();
  const language = useLanguage();
  const [page, setPage] = useState(1);
  const query = useHistory(page);
  const attended = query.data?.attended ?? 0;
  if (hidesEmpty && !query.data?.total) return null;
  return (
    <Panel
      title={t('history.title')}
      aside={attended > 0 && <Badge $tone="accent">{t('history.attended', { count: attended })}</Badge>}
    >
      <PagedList
        query={query}
        page={page}
        pageSize={PAGE_SIZE}
        onChange={setPage}
        empty={<Muted>{t('history.empty')}</Muted>}
      >
        {({ visits }) => (
          <Stack as="ul" role="list" $gap={0.75}>
            {visits.map((visit, at) => (
              <Row as="li" key={`${visit.id} ${at}`} $justify="space-between" $gap={0.25}>
                <div>
                  <strong>{visit.kind === null ? visit.name[language] : schedule(`kinds.${visit.kind}`)}</strong>{' '}
                  {visit.kind === null && <Whose child={visit.child} />}
                  <Muted>{format.dateTime(visit.startsAt)}</Muted>
                </div>
                <Badge $tone={visit.outcome === 'present' ? 'success' : 'neutral'}>
                  {t(`history.${visit.outcome}`)}
                </Badge>
              </Row>
            ))}
          </Stack>
        )}
      </PagedList>
    </Panel>
  );
}
