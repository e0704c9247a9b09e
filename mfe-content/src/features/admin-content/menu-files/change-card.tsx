import { useFormat, useLanguage } from '@pulso/shared';
import { Badge, Card, color, Muted, Row } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import type { Values } from '../../../kinds';
import { inLanguage } from '../../../words';
import { cellCodecs, columns } from './columns';
import type { ColumnName } from './format';
import { savesNothing, valuesToSave, type Change } from './plan';
import type { Size } from './sizes';
import { menuFileText } from './text';
import type { Preview } from './use-import';

const Cells = styled.dl`
  display: grid;
  grid-template-columns: fit-content(40%) 1fr;
  gap: 0.25rem 1rem;
  margin-top: 0.5rem;
  font-size: 0.9375rem;
  overflow-wrap: anywhere;

  div {
    display: contents;
  }
  ins {
    font-weight: 700;
    text-decoration: none;
  }
`;

const Caution = styled.p`
  color: ${color.actionDeep};
  font-size: 0.875rem;
  font-weight: 600;
`;

/** Says a column of an item as the menu would: categories by name, and sizes at their whole prices. */
function useCellWords({ menu, plan }: Preview): (item: Values, column: ColumnName) => string {
  const t = menuFileText.useText();
  const language = useLanguage();
  const format = useFormat();
  const nameOf = (named: Values): string => inLanguage(language, named, 'name');
  return (item, column) => {
    const value = item[column];
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (column === 'price_cents') return format.money(Number(value));
    if (column === 'sizes')
      return (value as Size[])
        .map((size) => `${nameOf(size)} ${format.money(Number(item.price_cents) + size.extra_cents)}`)
        .join(' · ');
    if (column !== 'category') return cellCodecs[column].write(value);
    const added = plan.categories.find(({ slug }) => slug === value);
    if (added) return t('newCategory', { name: nameOf(added) });
    return nameOf(menu.categories.find(({ slug }) => slug === value) ?? {});
  };
}

/** What goes without saying of a new item. */
const usual: Values = { is_featured: false, is_hidden: false, is_taxed: true, is_on_site: true, is_at_till: true };

export function ChangeCard({ change, preview, putsBack }: { change: Change; preview: Preview; putsBack: boolean }) {
  const t = menuFileText.useText();
  const language = useLanguage();
  const wordsFor = useCellWords(preview);
  const { row, drink, values, roundedFrom, sinceExport } = change;
  const saved = valuesToSave(change, putsBack);
  const after: Values = { ...drink, ...saved };
  const title = inLanguage(language, after, 'name');
  const isPlain = (column: ColumnName): boolean =>
    column === 'slug' || values[column] === usual[column] || ['', title].includes(wordsFor(after, column));
  const shown = columns.filter((column) => column in values && (drink || !isPlain(column)));
  const say = (item: Values, column: ColumnName): string => wordsFor(item, column) || t('blank');
  return (
    <Card as="li">
      <Row $gap={0.5}>
        <strong>{title}</strong>
        {savesNothing(change, putsBack) ? (
          <Badge>{t('kept')}</Badge>
        ) : (
          <Badge $tone={drink ? 'info' : 'success'}>{t(drink ? 'changed' : 'added')}</Badge>
        )}
        <Muted>
          {t('row')} {row}
        </Muted>
      </Row>
      {sinceExport && !drink && <Caution>{t('since.deleted')}</Caution>}
      <Cells>
        {shown.map((column) => (
          <div key={column}>
            <Muted as="dt">{t(`columns.${column}`)}</Muted>
            {column in saved ? (
              <dd>
                {drink && (
                  <>
                    <del>{say(drink, column)}</del> →{' '}
                  </>
                )}
                <ins>{say(after, column)}</ins>
                {roundedFrom[column] && <Muted>{t('rounded', { typed: roundedFrom[column] })}</Muted>}
                {sinceExport?.changed.includes(column) && <Caution>{t('since.replaced')}</Caution>}
              </dd>
            ) : (
              <dd>
                {say(after, column)}
                <Caution>{t('since.stays', { value: say({ ...after, ...values }, column) })}</Caution>
              </dd>
            )}
          </div>
        ))}
      </Cells>
    </Card>
  );
}
