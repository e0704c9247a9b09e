import { handOffs, useContent, type Coach } from '@pulso/shared';
import { ButtonLink, Container, Display, Lead, media, Row, Stack } from '@pulso/shared/ui';
import { ArrowLeft, CalendarDays } from 'lucide-react';
import { styled } from 'styled-components';
import { Portrait } from '../../sections/portrait';
import { Split } from '../../sections/split';
import { useText } from '../../text';
import { CoachBadges } from './coach-badges';
import { useGroundOf } from './coach-ground';

const Band = styled.section`
  padding-block: 1rem clamp(2.5rem, 5vw, 4.5rem);

  ${Split} > :first-child {
    max-width: 17rem;

    ${media.desktop} {
      max-width: none;
    }
  }
`;

const Back = styled(ButtonLink)`
  margin: 0 0 1rem -1.15rem;
`;

export function CoachHero({ coach }: { coach: Coach }) {
  const t = useText();
  const { booking } = useContent();
  const ground = useGroundOf(coach);
  return (
    <Band style={{ background: ground }}>
      <Container>
        <Back to="/coaches" $variant="quiet">
          <ArrowLeft />
          {t('coach.back')}
        </Back>
      </Container>
      <Split $ratio={[4, 7]}>
        <Portrait coach={coach} isHero />
        <Stack $gap={1.25}>
          <Display>{coach.name}</Display>
          <Lead>{coach.title}</Lead>
          <CoachBadges coach={coach} />
          <Row>
            <ButtonLink to={handOffs(booking).coachSchedule(coach)} $large>
              <CalendarDays />
              {t('coach.schedule')}
            </ButtonLink>
          </Row>
        </Stack>
      </Split>
    </Band>
  );
}
