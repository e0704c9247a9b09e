import { useLanguage } from '@pulso/shared';
import { Dialog, Muted } from '@pulso/shared/ui';
import { useState } from 'react';
import { defaultsOf, isUnanswered } from '../../order/choices';
import type { MenuChoice, MenuGroup, MenuItem } from '../../order/menu';
import { useText } from '../../text';
import { ChoiceGroups } from './choice-groups';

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
      <ChoiceGroups
        groups={groups.filter((group) => isUnanswered(group, defaults))}
        chosen={chosen}
        onChange={(next) => (groups.some((group) => isUnanswered(group, next)) ? setChosen(next) : onAnswered(next))}
      />
      <Muted>{t('choices.askHint')}</Muted>
    </Dialog>
  );
}
