import { useLanguage } from '@pulso/shared';
import { Dialog, Muted, Stack } from '@pulso/shared/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import { defaultsOf, isUnanswered } from '../../order/choices';
import type { MenuChoice, MenuGroup, MenuItem } from '../../order/menu';
import { useText } from '../../text';
import { ChoiceGroups } from './choice-groups';

const Questions = styled(Stack)`
  fieldset {
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.5rem;
  }
  legend {
    padding-bottom: 0.5rem;
  }
  legend,
  button {
    font-size: 1rem;
  }
  button {
    min-height: 4rem;
  }
`;

interface Props {
  item: MenuItem;
  groups: MenuGroup[];
  onAnswered: (chosen: MenuChoice[]) => void;
  onClose: () => void;
}

/** Asks for the required choices that have no default. The last answer adds the item, so there is nothing to confirm. */
export function ChoiceDialog({ item, groups, onAnswered, onClose }: Props) {
  const t = useText();
  const defaults = defaultsOf(groups);
  const [chosen, setChosen] = useState(defaults);
  return (
    <Dialog title={item.name[useLanguage()]} onClose={onClose} width={26}>
      <Questions>
        <ChoiceGroups
          groups={groups.filter((group) => isUnanswered(group, defaults))}
          chosen={chosen}
          onChange={(next) => (groups.some((group) => isUnanswered(group, next)) ? setChosen(next) : onAnswered(next))}
        />
      </Questions>
      <Muted>{t('choices.askHint')}</Muted>
    </Dialog>
  );
}
