import type { Coach } from '@pulso/shared';
import { color, media, Muted, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { ArrowLink } from '../../sections/arrow-link';
import { Portrait } from '../../sections/portrait';
import { useText } from '../../text';
import { paragraphsOf } from './bio';
import { CoachBadges } from './coach-badges';

const Panel = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 1.5rem 1.75rem;
  padding: clamp(1.25rem, 2vw, 1.75rem);
  border: 1px solid ${color.line};
  border-radius: ${radius.large};
  background: ${color.paper};

  h2 {
    font-size: clamp(1.75rem, 1.5rem + 0.8vw, 2.25rem);
    letter-spacing: -0.035em;
  }
  /* The one link covers the whole card. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  ${media.tablet} {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  }
`;

const Excerpt = styled(Muted)`
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
`;

export function CoachCard({ coach }: { coach: Coach }) {
  const t = useText();
  return (
    <Panel>
      <Portrait coach={coach} />
      <Stack $gap={0.75}>
        <div>
          <h2>{coach.name}</h2>
          <strong>{coach.title}</strong>
        </div>
        <CoachBadges coach={coach} />
        <Excerpt>{paragraphsOf(coach)[0]}</Excerpt>
        <ArrowLink to={`/coaches/${coach.slug}`}>{t('coaches.meet', { coach: coach.name })}</ArrowLink>
      </Stack>
    </Panel>
  );
}
