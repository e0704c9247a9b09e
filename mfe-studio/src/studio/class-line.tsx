import { programOf, useContent, useFormat, useLanguage } from '@pulso/shared';
import { Badge, Button, color, hues, Muted, Row } from '@pulso/shared/ui';
import { UsersRound } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { StaffClass } from './studio';
import { useText } from '../text';

const Summary = styled.div`
  padding-left: 0.75rem;
  border-left: 5px solid;

  && {
    flex-basis: 15rem;
  }
`;

export function ClassLine({
  held,
  onRoster,
  children,
}: {
  held: StaffClass;
  onRoster: () => void;
  children: ReactNode;
}) {
  const t = useText();
  const id = useId();
  const format = useFormat();
  const language = useLanguage();
  const { program, minutes, capacity, substitute_id } = held.details;
  const hue = programOf(useContent(), program)?.hue;
  const facts = [held.coach?.name, held.room[language], t('week.minutes', { minutes })];
  return (
    <li>
      <Summary style={{ borderColor: hue ? hues[hue].bright : color.line }}>
        <Row $gap={0.4}>
          <strong id={id}>
            {format.time(held.startsAt)} · {held.name[language]}
          </strong>
          {held.isCancelled && <Badge>{t('week.cancelled')}</Badge>}
          {held.needsCover && <Badge $tone="danger">{t('week.needsCover')}</Badge>}
          {substitute_id && <Badge $tone="info">{t('class.substitute')}</Badge>}
          {!held.isWeekly && <Badge>{t('week.oneOff')}</Badge>}
          {held.waiting > 0 && <Badge $tone="warning">{t('week.waiting', { count: held.waiting })}</Badge>}
        </Row>
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </Summary>
      <Row $gap={0.25} role="group" aria-labelledby={id}>
        {!held.isCancelled && children}
        <Button $variant="outline" style={{ minWidth: '9.75rem' }} onClick={onRoster}>
          <UsersRound /> {held.isCancelled ? t('roster.title') : t('roster.open', { booked: held.booked, capacity })}
        </Button>
      </Row>
    </li>
  );
}
