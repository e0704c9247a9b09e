import { useContent } from '@pulso/shared';
import { Button, color, media, SelectField, size } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';
import { hueOf } from '../hue';
import { useChoices } from '../use-choices';

const Bar = styled.div`
  display: grid;
  gap: 0.5rem 1.5rem;

  ${media.desktop} {
    grid-template-columns: 1fr 14rem;
    align-items: center;
  }
`;

const Chips = styled.div`
  display: flex;
  gap: 0.4rem;
  margin-inline: calc(-1 * ${size.gutter});
  padding: 0.35rem ${size.gutter};
  overflow-x: auto;
  scrollbar-width: none;

  ${media.tablet} {
    flex-wrap: wrap;
    margin: 0;
    padding-inline: 0;
    overflow: visible;
  }
`;

const Chip = styled(Button)`
  flex: none;

  &[aria-pressed='false'] {
    border-color: ${color.line};
  }
  i {
    width: 0.8rem;
    height: 0.8rem;
    border-radius: 50%;
    background: var(--bright);
  }
`;

export function Filters() {
  const t = useText();
  const { coaches, programs } = useContent();
  const { program, coach, choose } = useChoices();
  return (
    <Bar>
      <Chips role="group" aria-label={t('filters.program')}>
        {programs.length > 0 &&
          [undefined, ...programs].map((each) => (
            <Chip
              key={each?.slug ?? ''}
              $variant={each?.slug === program ? 'ink' : 'outline'}
              aria-pressed={each?.slug === program}
              onClick={() => choose({ program: each?.slug })}
            >
              {each && <i style={hueOf(each)} />}
              {each ? each.name : t('filters.allPrograms')}
            </Chip>
          ))}
      </Chips>
      <SelectField
        label={t('filters.coach')}
        hidesLabel
        value={coach?.slug ?? ''}
        onChange={({ target }) => choose({ coach: target.value })}
      >
        <option value="">{t('filters.allCoaches')}</option>
        {coaches.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
    </Bar>
  );
}
