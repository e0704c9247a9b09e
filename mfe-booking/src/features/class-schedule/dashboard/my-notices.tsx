import { useLanguage } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { IconButton, Notice, Stack, type Tone } from '@pulso/shared/ui';
import { X } from 'lucide-react';
import { styled } from 'styled-components';
import { Panel } from '../../../panel';
import type { Seat, StudioNotice } from '../studio';
import { useWhen } from '../use-when';
import { useDismissNotice } from './api';
import { ClassChanges } from './class-changes';
import { dashboardText, useDashboardText } from './text';

const Line = styled(Notice)`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding-right: 0.25rem;

  p + p {
    margin-top: 0.4rem;
    font-size: 0.9375rem;
    font-weight: 400;
  }
`;

const toneOf = ({ notice }: StudioNotice): Tone =>
  ['promoted', 'class-restored', 'appointment-accepted', 'appointment-restored'].includes(notice)
    ? 'success'
    : 'warning';

function wordingOf(news: StudioNotice, waiting: Seat[]) {
  if ('classId' in news) {
    const isWaiting = waiting.some(({ id, child }) => id === news.classId && child?.id === news.child?.id);
    const wording = news.notice === 'class-restored' && isWaiting ? 'waitlist-restored' : news.notice;
    return news.child ? (`forChild.${wording}` as const) : wording;
  }
  if (news.notice === 'appointment-restored' && news.status === 'requested') return 'request-restored';
  return news.notice === 'appointment-cancelled' && news.wasConfirmed ? 'confirmed-cancelled' : news.notice;
}

export function MyNotices({ notices, waiting }: { notices: StudioNotice[]; waiting: Seat[] }) {
  const t = useDashboardText();
  const when = useWhen();
  const language = useLanguage();
  const dismiss = useDismissNotice();
  return (
    <Panel title={t('notices.title')}>
      <Stack $gap={0.5}>
        {notices.map((each) => (
          <Line key={each.id} $tone={toneOf(each)}>
            <div>
              <p>
                {t(`notices.${wordingOf(each, waiting)}`, {
                  name: 'name' in each ? each.name[language] : each.coachName,
                  when: when(each.startsAt),
                  child: ('child' in each && each.child?.name) || '',
                })}{' '}
                {'reply' in each && each.reply && <q>{each.reply}</q>}
                {'reason' in each && each.reason && <q>{each.reason[language]}</q>}
              </p>
              {'was' in each && each.was && each.now && <ClassChanges was={each.was} now={each.now} />}
            </div>
            <IconButton aria-label={t('notices.dismiss')} onClick={() => dismiss.mutate(each.id)}>
              <X />
            </IconButton>
          </Line>
        ))}
        <Failure text={dashboardText} error={dismiss.error} />
      </Stack>
    </Panel>
  );
}
