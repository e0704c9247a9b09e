import { useContent, useFormat, useHydrated, useServices } from '@pulso/shared';
import { addDays } from '@pulso/shared/format/calendar';
import { Button, color, EmptyState, Muted, radius, shadow, Spinner } from '@pulso/shared/ui';
import type { MouseEvent } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { Maybe, WithoutScripts } from '../early/published';
import { Trouble } from '../trouble';
import { useAllCoaches } from '../use-all-coaches';
import { useChoices } from '../use-choices';
import { useWhen } from '../use-when';
import { Days } from './days';
import { Filters } from './filters';
import { useClassDialog } from './use-class-dialog';
import { useWeek } from './use-week';
import { WeekNav } from './week-nav';

const Controls = styled.div`
  display: contents;
`;

const SmallPrint = styled(Muted)`
  margin-top: auto;
  padding-top: 1rem;
`;

// Over the page, so that what comes and goes here moves nothing.
const Float = styled.div`
  position: sticky;
  z-index: 1;
  bottom: 0.75rem;
  height: 4rem;
  pointer-events: none;

  > * {
    position: absolute;
    inset: auto 0 0;
    width: fit-content;
    margin-inline: auto;
    box-shadow: ${shadow.raised};
    pointer-events: auto;
  }
`;

const Heard = styled.p`
  padding: 0.6rem 1.25rem;
  border-radius: ${radius.pill};
  background: ${color.ink};
  color: ${color.ground};
  font-weight: 600;
`;

export function Week() {
  const t = useText();
  const format = useFormat();
  const when = useWhen();
  const isHydrated = useHydrated();
  const publishedAt = when(new Date(useServices().renderedAt).toISOString());
  const { coaches } = useContent();
  const { from, days, clock, published, live, hasFailed, hasMoved, retry } = useWeek();
  const { lacksCoach } = useChoices();
  const hasNewCoach = live?.classes.some(({ coach }) => coach && !coaches.some(({ id }) => id === coach.id));
  const awaitsCoach = useAllCoaches(lacksCoach || Boolean(hasNewCoach)).isWaiting && lacksCoach;
  const { opened, open, close, Loaded: OpenClass, ...dialogCode } = useClassDialog();
  if (hasMoved) {
    return (
      <EmptyState title={t('errors.provider_in_use')}>
        <Button onClick={() => location.reload()}>{t('week.reload')}</Button>
      </EmptyState>
    );
  }

  const week = awaitsCoach ? undefined : (live ?? published);
  const isOpening = Boolean(opened) && !(OpenClass && (live ?? week?.classes.find(({ id }) => id === opened)));
  const trouble = (hasFailed || dialogCode.hasFailed) && (
    <Trouble
      onRetry={() => {
        retry();
        dialogCode.retry();
      }}
    >
      {hasFailed && week ? (live ? t('week.stale') : t('week.published', { when: publishedAt })) : undefined}
    </Trouble>
  );
  function openTapped({ target }: MouseEvent): void {
    const id = (target as Element).closest<HTMLElement>('[data-class]')?.dataset.class;
    if (id) open(id);
  }
  const span = [from, addDays(from, days.length - 1)].map((day) => format.day(day, { month: 'short', day: 'numeric' }));
  return (
    <>
      {!isHydrated && (
        <WithoutScripts>{week && t('week.noScript', { days: span.join(' – '), when: publishedAt })}</WithoutScripts>
      )}
      <Controls data-part="controls" suppressHydrationWarning>
        <Filters />
        <WeekNav from={from} today={clock.today} />
      </Controls>
      {week && (
        <div data-part="week" suppressHydrationWarning onClick={openTapped}>
          <Days {...{ days, clock, week, published }} opening={isOpening ? opened : undefined} />
        </div>
      )}
      <Maybe as="div" when={!week} data-part="loading" data-needs-script>
        {trouble || <Spinner />}
      </Maybe>
      <SmallPrint>
        {t('week.studioTime')} {week?.classes.some(({ isSample }) => isSample) && t('week.sample')}
      </SmallPrint>
      <Float>
        {week && trouble}
        <Maybe as={Heard} when={isOpening && !trouble} role="status" data-part="opening">
          {t('week.waiting')}
        </Maybe>
      </Float>
      {OpenClass && week && (
        <OpenClass
          key={opened}
          id={opened}
          schedule={week}
          waiting={trouble || <Spinner />}
          onOpen={open}
          onClose={close}
        />
      )}
    </>
  );
}
