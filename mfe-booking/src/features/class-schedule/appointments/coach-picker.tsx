import { useContent, type Coach } from '@pulso/shared';
import { color, Picture, radius, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../../text';

const Option = styled.button`
  display: grid;
  grid-template-columns: 3.5rem minmax(0, 1fr);
  align-items: center;
  gap: 0.9rem;
  padding: 0.6rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.medium};
  background: ${color.paper};
  line-height: 1.3;
  text-align: start;

  &[aria-pressed='true'] {
    background: ${color.ink};
    color: ${color.ground};
  }
  img {
    height: 3.5rem;
    border-radius: 50%;
  }
  > span {
    grid-column: 2;
  }
  small {
    display: block;
    font-size: 0.875rem;
  }
`;

export function CoachPicker({ value, onChange }: { value: Coach; onChange: (coach: Coach) => void }) {
  const t = useText();
  return (
    <Stack $gap={0.5} role="group" aria-label={t('appointment.who')}>
      {useContent().coaches.map((coach) => (
        <Option key={coach.id} type="button" aria-pressed={coach.id === value.id} onClick={() => onChange(coach)}>
          <Picture slot={`coach:${coach.slug}`} sizes="56px" isDecorative />
          <span>
            <strong>{coach.name}</strong> <small>{coach.title}</small>
          </span>
        </Option>
      ))}
    </Stack>
  );
}
