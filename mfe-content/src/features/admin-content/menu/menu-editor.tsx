import { textParam, useAddressState } from '@pulso/shared';
import { Choices, QueryState } from '@pulso/shared/ui';
import { NEW } from '../../../lists/item-dialog';
import { ItemList } from '../../../lists/item-list';
import { useWords } from '../../../words';
import { MenuFileActions } from '../menu-files/menu-file-actions';
import { categoryList } from './categories';
import { extraList } from './extras';
import { groupList } from './groups';
import { itemList } from './items';
import type { Menu } from './shared-fields';
import { useMenu } from './use-menu';

/** Each is a value of `?tab=`. */
export const menuParts = ['drinks', 'categories', 'options'] as const;

function ChoiceLists({ menu }: { menu: Menu }) {
  const words = useWords();
  const choiceAt = (key: string) => menu.choices.find(({ slug }) => slug === key);
  // A link to a choice opens its group, if it has one. A key that is neither is told apart by its shape.
  const isGroup = (key: string): boolean => key === NEW || /^[\da-f]{8}-[\da-f-]{27}$/.test(key);
  const groupAt = (key: string) => choiceAt(key)?.group_id ?? (isGroup(key) && !choiceAt(key) ? key : undefined);
  return (
    <>
      <ItemList list={groupList(words, menu)} opens={groupAt} />
      <ItemList list={extraList(words, menu)} opens={(key) => (groupAt(key) ? undefined : key)} isClosed />
    </>
  );
}

export function MenuEditor() {
  const words = useWords();
  const { t } = words;
  const [{ tab }, change] = useAddressState({ tab: textParam, edit: textParam });
  const part = menuParts.find((each) => each === tab) ?? 'drinks';
  const { menu, awaited } = useMenu();
  const panels = {
    drinks: <ItemList key="items" list={itemList(words, menu)} actions={<MenuFileActions />} />,
    categories: <ItemList key="categories" list={categoryList(words, menu)} />,
    options: <ChoiceLists menu={menu} />,
  };
  return (
    <>
      <Choices
        label={t('menu.title')}
        options={menuParts.map((value) => ({ value, label: t(`menu.parts.${value}`) }))}
        value={part}
        onChange={(value) => change({ tab: value, edit: undefined })}
      />
      {awaited ? <QueryState<unknown> query={awaited}>{() => null}</QueryState> : panels[part]}
    </>
  );
}
