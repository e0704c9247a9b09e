import { useContent, useHydrated } from '@pulso/shared';
import { Button, color, media, SelectField, size } from '@pulso/shared/ui';
import { memo } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { hueOf } from '../hue';
import { useChoices } from '../use-choices';
import { teachersIn } from '../uses';

// One row, which a phone scrolls sideways, so that the first class is on its first screen.
const Bar = styled.div`
  display: flex;
  gap: 0.4rem;
  margin: -0.35rem calc(-1 * ${size.gutter});
  padding: 0.35rem ${size.gutter};
  overflow-x: auto;
  scrollbar-width: none;

  ${media.tablet} {
    gap: 1rem;
    margin: 0;
    padding: 0;
    overflow: visible;
  }
`;

const CoachField = styled(SelectField)`
  flex: none;
  width: 8.75rem;

  &:lang(es) {
    width: 11.25rem;
  }
  && > select {
    text-overflow: ellipsis;
  }
  ${media.tablet} {
    && {
      width: 13rem;
    }
  }
`;

const Chips = styled.div`
  display: flex;
  gap: 0.4rem;

  ${media.tablet} {
    flex-wrap: wrap;
  }
`;

const Chip = styled(Button)`
  flex: none;
  border-color: ${color.line};

  &[aria-pressed='true'] {
    --hover: ${color.inkRaised};
    /* A filter that came with the address must not be out of sight at the end of a phone's row. */
    position: sticky;
    right: calc(0.35rem - ${size.gutter});
    box-shadow: 0 0 0 0.35rem ${color.ground};
    border-color: transparent;
    background: ${color.ink};
    color: ${color.ground};
  }
  &:focus-visible {
    z-index: 1;
  }
  i {
    width: 0.8rem;
    height: 0.8rem;
    border-radius: 50%;
    background: var(--bright);
  }
`;

export const Filters = memo(function Filters() {
  const t = useText();
  const content = useContent();
  const { programs } = content;
  // The HTML lists the same coaches however much of the content is at hand, so that it always hydrates.
  const coaches = useHydrated() ? content.coaches : teachersIn(content);
  const { program, coach, choose } = useChoices();
  return (
    <Bar data-needs-script>
      <CoachField
        label={t('filters.coach')}
        hidesLabel
        autoComplete="off"
        value={coach?.slug ?? ''}
        onChange={({ target }) => choose({ coach: target.value })}
      >
        <option value="">{t('filters.allCoaches')}</option>
        {coaches.map(({ id, slug, name, trainerId }) => (
          <option key={slug} value={slug} data-id={id} data-trainer={trainerId}>
            {name}
          </option>
        ))}
      </CoachField>
      <Chips role="group" aria-label={t('filters.program')}>
        {programs.length > 0 &&
          [undefined, ...programs].map((each) => (
            <Chip
              key={each?.slug ?? ''}
              $variant="outline"
              data-filter={each?.slug ?? ''}
              aria-pressed={each?.slug === program}
              suppressHydrationWarning
              onClick={() => choose({ program: each?.slug })}
            >
              {each && <i style={hueOf(each)} />}
              {each ? each.name : t('filters.allPrograms')}
            </Chip>
          ))}
      </Chips>
    </Bar>
  );
});
