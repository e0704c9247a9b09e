import { color, font, Heading, Lead, media, radius, Section, Stack } from '@pulso/shared/ui';
import { Flame, Trophy } from 'lucide-react';
import { styled } from 'styled-components';
import { DayStrip } from '../../challenge/report/day-strip';
import { useStanding } from '../../challenge/report/use-standing';
import { useWeightText } from '../../challenge/report/use-weight-text';
import type { Progress } from '../../challenge/rules/progress';
import { habits, LENGTH, type Round } from '../../challenge/rules/round';
import { weightChange } from '../../challenge/rules/weight';
import { useText } from '../../challenge/text';
import { tipKey } from './tips';

const Ground = styled(Section)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 1.25rem 3rem;
  padding: clamp(1.25rem, 3vw, 2.25rem);
  border-radius: ${radius.large};

  h2 svg {
    width: 0.75em;
    height: 0.75em;
    color: ${color.highlight};
  }
  ${Lead} {
    font-size: 1.0625rem;
  }
  ${media.desktop} {
    grid-template-columns: 7fr 5fr;

    > :last-child {
      grid-column: 1 / -1;
    }
  }
`;

const Figures = styled.dl`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 1.25rem 0.75rem;

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dd {
    color: ${color.highlight};
    font: 700 clamp(1.625rem, 1.2rem + 1.6vw, 2.75rem) / 1.1 ${font.display};
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
  dt {
    font-size: 0.875rem;
    line-height: 1.25;
  }
`;

type Figure = [label: string, value: string | number];

function useFigures(round: Round, { stage, streak, bestStreak, daysKept, fullDays, totals }: Progress): Figure[] {
  const t = useText();
  const weightText = useWeightText(round.unit);
  if (stage === 'upcoming') return [];
  const best: Figure = [t('figures.bestStreak'), bestStreak];
  const full: Figure = [t('figures.fullDays'), fullDays];
  if (stage === 'underway') return [[t('figures.streak'), streak], best, full];
  const change = weightChange(round.entries, round.unit);
  return [
    [t('figures.daysKept'), `${daysKept}/${LENGTH}`],
    best,
    full,
    ...habits.map((habit): Figure => [t(`habits.${habit}.total`), totals[habit]]),
    ...(change === undefined ? [] : [[t('figures.weight'), weightText.change(change)] satisfies Figure]),
  ];
}

/** Today's standing and tip while the round runs, and its summary once it is over. */
export function Banner({ round, progress }: { round: Round; progress: Progress }) {
  const t = useText();
  const figures = useFigures(round, progress);
  const isFinished = progress.stage === 'finished';
  return (
    <Ground $ground="ink">
      <Stack $gap={0.6}>
        <Heading>
          {useStanding(progress)} {isFinished ? <Trophy /> : progress.streak > 1 && <Flame />}
        </Heading>
        {round.goal && <strong>{t('portal.goal', { goal: round.goal })}</strong>}
        <Lead>{t(tipKey(progress))}</Lead>
      </Stack>
      {figures.length > 0 && (
        <Figures>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </Figures>
      )}
      <DayStrip progress={progress} />
    </Ground>
  );
}
