import { line, optional, yesOrNo } from '../../../editing/codecs';
import { field, optionsOf, type FieldGroup } from '../../../editing/fields';
import { columnOf, networks, typePairings } from './choices';
import { hexColor, socialLink } from './codecs';
import type { useText } from './text';

export function brandGroups(t: ReturnType<typeof useText>): Record<'colors' | 'type' | 'art' | 'links', FieldGroup> {
  const options = optionsOf(typePairings, (name) => t(`pairings.${name}`));
  return {
    colors: {
      title: t('colors.title'),
      hint: t('colors.hint'),
      rows: (['main', 'action'] as const).map((role) => [
        field(`${role}_color`, t(`colors.${role}.label`), hexColor, {
          isRequired: true,
          hint: t(`colors.${role}.hint`),
        }),
      ]),
    },
    type: {
      title: t('type.title'),
      rows: [[field('type_pairing', t('type.title'), line(20), { control: { type: 'select', options } })]],
    },
    art: {
      title: t('art.title'),
      rows: [[field('uses_art', t('art.label'), yesOrNo, { control: { type: 'tick' }, hint: t('art.hint') })]],
    },
    links: {
      title: t('links.title'),
      hint: t('links.hint'),
      rows: networks.map((name) => [field(columnOf(name), name, optional(socialLink(name)))]),
    },
  };
}
