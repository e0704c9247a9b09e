import { useFormat, useLanguage, type SectionType } from '@pulso/shared';
import { isDay } from '@pulso/shared/format/calendar';
import { Button, Fieldset, Grid, Muted, Notice, Row, Stack } from '@pulso/shared/ui';
import { CalendarDays, CircleHelp, Image, Images, Megaphone, Plus, TextAlignStart } from 'lucide-react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { FieldRow } from '../../../editing/field-row';
import type { Field } from '../../../editing/fields';
import { goToControl } from '../../../editing/go-to-control';
import { useText as useOwnerText } from '../../../text';
import { inLanguage } from '../../../words';
import { Folds } from './folds';
import { whyUnseen, type Setting } from './part-fields';
import {
  draftSlot,
  isList,
  MOST_SECTIONS,
  mostItems,
  newPart,
  newSection,
  sectionTypes,
  type ListType,
  type Part,
  type TypedSection,
} from './parts';
import { PictureButton } from './picture-button';
import { nameIn, type Unfolded } from './unfold';

const icons: Record<SectionType, typeof Image> = {
  text: TextAlignStart,
  picture: Image,
  gallery: Images,
  questions: CircleHelp,
  events: CalendarDays,
  call: Megaphone,
};

const Offer = styled(Button).attrs({ $variant: 'outline' })`
  justify-content: start;
  padding-inline: 0.85rem 0.5rem;
  text-align: start;
`;

interface Props extends Unfolded {
  page: string;
  setting: Setting;
  onChoose(slot: string): void;
}

function startIn({ id }: Part, add: () => void): void {
  flushSync(add);
  goToControl(document.querySelector<HTMLElement>(`[data-part="${id}"] [name]`));
}

export function SectionsControl({ page, setting, sections, setSections, rows, editor, onChoose }: Props) {
  const { t } = setting;
  const owner = useOwnerText();
  const language = useLanguage();
  const format = useFormat();
  const fault = editor.faults?.sections;

  const fieldsOf = (part: Part) =>
    rows
      .filter(([first]: Field[]) => first?.name.startsWith(nameIn(part, '')))
      .map((row) => <FieldRow key={row.map(({ name }) => name).sort()[0]} fields={row} editor={editor} />);
  const pictureOf = ({ id }: Part) => <PictureButton slot={draftSlot(page, id)} onChoose={onChoose} />;
  const named = (part: Part, stem: string) => ({
    name: inLanguage(language, part.typed, stem),
    shownBy: nameIn(part, `${stem}_${language}`),
  });

  function itemsOf(section: TypedSection, type: ListType) {
    const setItems = (items: Part[]): void =>
      setSections(sections.map((each) => (each === section ? { ...section, items } : each)));
    function add(): void {
      const item = newPart();
      const append = (): void => setItems([...section.items, item]);
      if (type !== 'gallery') return startIn(item, append);
      append();
      onChoose(draftSlot(page, item.id));
    }
    return (
      <Stack $gap={0.5}>
        <Folds
          parts={section.items}
          onChange={setItems}
          isOrdered={type !== 'events'}
          summarise={(item, place) => ({
            ...named(item, 'title'),
            kind: isDay(item.typed.day) ? format.day(item.typed.day) : t(`items.${type}.nth`, { place: place + 1 }),
            warning: whyUnseen(setting, type, item.typed),
          })}
        >
          {(item) => (
            <>
              {type === 'gallery' && pictureOf(item)}
              {fieldsOf(item)}
            </>
          )}
        </Folds>
        {section.items.length < mostItems[type] ? (
          <Row>
            <Button $variant="outline" onClick={add}>
              <Plus /> {t(`items.${type}.add`)}
            </Button>
          </Row>
        ) : (
          <Muted>{t('full.section', { most: mostItems[type] })}</Muted>
        )}
      </Stack>
    );
  }

  return (
    <>
      <Folds
        parts={sections}
        onChange={setSections}
        isOrdered
        summarise={(section) => ({ ...named(section, 'heading'), kind: t(`types.${section.type}`) })}
      >
        {(section) => (
          <>
            {section.type === 'picture' && pictureOf(section)}
            {fieldsOf(section)}
            {isList(section.type) && itemsOf(section, section.type)}
          </>
        )}
      </Folds>
      {fault && (
        <Notice $tone="danger" tabIndex={-1} data-trouble>
          {owner(`faults.${fault.code}`, fault.facts)}
        </Notice>
      )}
      {sections.length < MOST_SECTIONS ? (
        <Fieldset legend={t('addSection')}>
          <Grid $min={9.5} $gap={0.4}>
            {sectionTypes.map((type) => {
              const Icon = icons[type];
              function add(): void {
                const section = newSection(type);
                startIn(section, () => setSections([...sections, section]));
              }
              return (
                <Offer key={type} onClick={add}>
                  <Icon /> {t(`types.${type}`)}
                </Offer>
              );
            })}
          </Grid>
        </Fieldset>
      ) : (
        <Muted>{t('full.page', { most: MOST_SECTIONS })}</Muted>
      )}
    </>
  );
}
