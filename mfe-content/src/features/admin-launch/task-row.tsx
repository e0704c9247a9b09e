import { useOutcomeToast } from '@pulso/shared/forms';
import { Badge, Button, ButtonLink, color, Muted, radius, Row, size, Stack, VisuallyHidden } from '@pulso/shared/ui';
import { Circle, CircleCheck } from 'lucide-react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { text } from '../../text';
import { useWords } from '../../words';
import { useConfirmReview } from './api';
import type { Task } from './tasks';

const Line = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.75rem;
  padding-block: 1rem;
  border-top: 1px solid ${color.line};

  &:last-child {
    padding-bottom: 0;
  }
  h3 {
    font-size: 1.0625rem;
    line-height: 1.5rem;
  }
`;

const About = styled(Stack)`
  flex: 1 1 20rem;
`;

const Part = styled(Link)`
  display: inline-flex;
  flex-direction: column;
  justify-content: center;
  min-height: ${size.target};
  padding-inline: 0.75rem;
  border-radius: ${radius.small};
  background: ${color.ground};
  font-size: 0.875rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
  text-decoration: none;

  span {
    text-decoration: underline;
  }
`;

export function TaskRow({ task: { name, isDone, to, count, madeUp, parts = [], review } }: { task: Task }) {
  const { t, format } = useWords();
  const report = useOutcomeToast(text);
  const confirming = useConfirmReview();
  const title = t(`tasks.${name}.title`);
  const listed = (facts: Task['madeUp'] = []): string => facts.map((fact) => t(`sample.facts.${fact}`)).join(', ');
  const links = isDone ? [] : parts;
  const confirmed = review?.confirmed;
  const named = <VisuallyHidden>: {title}</VisuallyHidden>;
  return (
    <Line>
      {isDone ? (
        <CircleCheck fill={color.highlight} role="img" aria-label={t('launch.done')} />
      ) : (
        <Circle color={color.edge} />
      )}
      <Stack $gap={0.6}>
        <Row $align="flex-start">
          <About $gap={0.15}>
            <Row $gap={0.5}>
              <h3>{title}</h3>
              {count !== undefined && count > 0 && <Badge $tone="warning">{t('launch.left', { count })}</Badge>}
            </Row>
            {!isDone && <Muted>{t(`tasks.${name}.hint`)}</Muted>}
            {listed(madeUp) && <Muted>{t('launch.madeUp', { facts: listed(madeUp) })}</Muted>}
            {confirmed && (
              <Muted>
                {[t('launch.confirmed', { date: format.date(confirmed.at) }), confirmed.by].filter(Boolean).join(' · ')}
              </Muted>
            )}
          </About>
          <Row $gap={0.5}>
            {!isDone && (
              <ButtonLink $variant="outline" to={to}>
                {t('launch.mend')}
                {named}
              </ButtonLink>
            )}
            {review && (
              <Button
                $variant={isDone ? 'quiet' : 'ink'}
                onClick={() =>
                  confirming.isPending || report(confirming.mutateAsync({ review: review.name, isConfirmed: !isDone }))
                }
              >
                {t(isDone ? 'launch.undo' : 'launch.confirm')}
                {named}
              </Button>
            )}
          </Row>
        </Row>
        {links.length > 0 && (
          <Row $gap={0.35}>
            {links.map((link) => (
              <Part key={link.to} to={link.to}>
                <span>{link.name || t('launch.unnamed')}</span>
                {listed(link.madeUp) && <small>{listed(link.madeUp)}</small>}
              </Part>
            ))}
          </Row>
        )}
      </Stack>
    </Line>
  );
}
