import { programOf, useContent, useFormat, useLanguage, useNow, type Reply } from '@pulso/shared';
import { wallClock } from '@pulso/shared/format/calendar';
import { color, font, radius, Row } from '@pulso/shared/ui';
import { Infinity as Endless } from 'lucide-react';
import { styled } from 'styled-components';
import { useDashboardText } from '../text';
import { Whose } from '../whose';

const Ticket = styled.li`
  display: grid;
  grid-template-columns: 5.25rem minmax(0, 1fr);
  align-items: center;
  gap: 1rem;
  padding: 1rem 1rem 1rem 0;
  border-radius: ${radius.small};
  background: ${color.shade};
  overflow-wrap: anywhere;

  &[data-running] {
    background: ${color.ink};
    color: ${color.ground};
  }
  h3 {
    font-size: 1.1875rem;
  }
  div p {
    font-size: 0.9375rem;
  }
`;

const Balance = styled.p`
  display: grid;
  place-content: center;
  justify-items: center;
  align-self: stretch;
  padding-inline: 0.35rem;
  border-right: 1.5px dashed ${color.edge};
  font-size: 0.75rem;
  line-height: 1.2;
  text-align: center;

  strong {
    font: 700 2.25rem / 1 ${font.display};
  }
`;

export function PassCard({ pass }: { pass: Reply<'my_passes'>['passes'][number] }) {
  const t = useDashboardText();
  const content = useContent();
  const format = useFormat();
  const language = useLanguage();
  const { left, startsOn, endsOn, isLive } = pass;
  const isUpcoming = startsOn > wallClock(useNow(), content.business.timeZone).day;
  const programs = pass.programs.flatMap((key) => programOf(content, key)?.name ?? []).join(', ');
  const term = isUpcoming ? 'upcoming' : isLive ? 'through' : 'ended';
  return (
    <Ticket data-running={term === 'through' || undefined}>
      {left === null ? (
        <Balance>
          <Endless size={36} /> {t('passes.unlimited')}
        </Balance>
      ) : (
        <Balance>
          <strong>{left}</strong>{' '}
          {t(isLive ? (pass.kind === 'challenge' ? 'passes.entries' : 'passes.left') : 'passes.unused', {
            count: left,
          })}
        </Balance>
      )}
      <div>
        <Row $gap={0.4}>
          <h3>{pass.name[language]}</h3>
          <Whose child={pass.child} />
        </Row>
        <p>
          {endsOn ? t(`passes.${term}`, { from: format.day(startsOn), day: format.day(endsOn) }) : t('passes.noEnd')}
        </p>
        {programs && <p>{t('passes.only', { programs })}</p>}
      </div>
    </Ticket>
  );
}
