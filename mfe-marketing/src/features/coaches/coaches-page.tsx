import { handOffs, useContent } from '@pulso/shared';
import { ButtonLink, Container, EmptyState, Grid, media } from '@pulso/shared/ui';
import { UsersRound } from 'lucide-react';
import { styled } from 'styled-components';
import { ClosingCall } from '../../sections/closing-call';
import { PageOpening } from '../../sections/page-opening';
import { useText } from '../../text';
import { CoachCard } from './coach-card';

const Roster = styled(Container)`
  padding-bottom: clamp(3.5rem, 8vw, 7.5rem);

  ${media.desktop} {
    > ul > li:only-child {
      grid-column: 1 / -1;
      grid-template-columns: minmax(0, 22rem) minmax(0, 36rem);
      column-gap: 4rem;
    }
  }
`;

export default function CoachesPage() {
  const t = useText();
  const { coaches, booking } = useContent();
  return (
    <>
      <PageOpening eyebrow={t('coaches.title')} heading={t('coaches.heading')} lead={t('coaches.lead')} />
      <Roster>
        {coaches.length === 0 ? (
          <EmptyState icon={<UsersRound />} title={t('coaches.none')} hint={t('coaches.noneHint')} />
        ) : (
          <Grid as="ul" role="list" $min={32} $gap={1.5} $keepEmpty>
            {coaches.map((coach) => (
              <CoachCard key={coach.id} coach={coach} />
            ))}
          </Grid>
        )}
      </Roster>
      <ClosingCall heading={t('coaches.closing.heading')} lead={t('coaches.closing.lead')}>
        <ButtonLink to={handOffs(booking).appointment} $variant="ink" $large>
          {t('about.offer.coaching.link')}
        </ButtonLink>
        <ButtonLink to="/class-schedule" $variant="outline" $large>
          {t('program.schedule')}
        </ButtonLink>
      </ClosingCall>
    </>
  );
}
