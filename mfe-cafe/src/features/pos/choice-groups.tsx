import { useFormat, useLanguage } from '@pulso/shared';
import { Button, color, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { afterTap, takenFrom } from '../../order/choices';
import type { MenuChoice, MenuGroup } from '../../order/menu';
import { useText } from '../../text';

const Group = styled.fieldset`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
  gap: 0.25rem;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;

  legend {
    padding: 0 0 0.15rem;
    color: ${color.inkSoft};
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  b {
    color: ${color.ink};
  }
`;

const Key = styled(Button)`
  flex-direction: column;
  gap: 0;
  padding: 0.15rem 0.2rem;
  border-radius: ${radius.small};
  font-size: 0.8125rem;
  line-height: 1.1;
  overflow-wrap: anywhere;

  &[aria-pressed='false'] {
    border: 1px solid ${color.edge};
    background: ${color.paper};
  }
  small {
    font-size: 0.75rem;
    font-weight: 400;
  }
`;

interface Props {
  groups: MenuGroup[];
  chosen: MenuChoice[];
  onChange: (chosen: MenuChoice[]) => void;
}

export function ChoiceGroups({ groups, chosen, onChange }: Props) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();

  function ruleOf({ isRequired, max }: MenuGroup): string {
    if (max === null) return t(isRequired ? 'choices.some' : 'choices.any');
    return t(isRequired ? 'choices.required' : 'choices.optional', { count: max });
  }

  return groups.map((group) => {
    const taken = takenFrom(group, chosen);
    const isFull = group.max !== null && group.max > 1 && taken.length >= group.max;
    return (
      <Group key={group.id}>
        <legend>
          <b>{group.name[language]}</b> · {ruleOf(group)}
        </legend>
        {group.choices.map((choice) => (
          <Key
            key={choice.slug}
            $variant={taken.includes(choice) ? 'ink' : 'outline'}
            data-autofocus
            aria-pressed={taken.includes(choice)}
            disabled={isFull && !taken.includes(choice)}
            onClick={() => onChange(afterTap(group, chosen, choice))}
          >
            {choice.name[language]} {choice.priceCents > 0 && <small>+{format.money(choice.priceCents)}</small>}
          </Key>
        ))}
      </Group>
    );
  });
}
