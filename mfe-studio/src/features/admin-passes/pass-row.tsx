import { languages, useFormat, useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Badge, Button, IconButton, Muted, Row, Stack } from '@pulso/shared/ui';
import { ArrowDown, ArrowUp, Eye, EyeOff, Trash2 } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useText as usePassesText } from '../../passes/text';
import { useTerms } from '../../passes/use-terms';
import { useChangePass, useMovePass, type PassType, type Program } from './api';
import { nameOf } from './pass-form';
import { offersText, useText } from './text';

function Action({ label, ...button }: { label: string } & ComponentProps<typeof IconButton>) {
  return <IconButton aria-label={label} title={label} {...button} />;
}

interface Props {
  pass: PassType;
  programs: Program[];
  above?: PassType;
  below?: PassType;
  onEdit: () => void;
  onDelete: () => void;
}

export function PassRow({ pass, programs, above, below, onEdit, onDelete }: Props) {
  const t = useText();
  const say = usePassesText();
  const format = useFormat();
  const language = useLanguage();
  const termsOf = useTerms();
  const report = useOutcomeToast(offersText);
  const [changing, moving] = [useChangePass(), useMovePass()];
  const { id, is_hidden } = pass;
  const name = nameOf(pass, language);
  const covered = programs.filter(({ slug }) => pass.programs.includes(slug)).map((each) => nameOf(each, language));
  const untranslated = languages.find(
    (each) => !pass[`name_${each}`] || (!pass[`description_${each}`] && pass.description_en + pass.description_es),
  );
  const price = format.money(pass.price_cents);
  const facts = [
    pass.is_taxed ? t('plusTax', { price }) : price,
    termsOf({ ...pass, validDays: pass.valid_days }),
    covered.length > 0 && say('terms.only', { programs: covered.join(', ') }),
  ];

  // These buttons are never `disabled`: that would drop the keyboard's place in the list.
  const isBusy = changing.isPending || moving.isPending;
  const toggle = () =>
    isBusy || report(changing.mutateAsync({ id, changes: { is_hidden: !is_hidden }, seen: { is_hidden } }));
  const move = (neighbour: PassType | undefined, goes_after: boolean) => () =>
    isBusy || (neighbour && report(moving.mutateAsync({ item: id, neighbour: neighbour.id, goes_after })));

  return (
    <li aria-busy={isBusy}>
      <Stack $gap={0.15}>
        <Row $gap={0.4}>
          <strong>{name}</strong>
          {is_hidden && <Badge>{t('list.hidden')}</Badge>}
          {pass.is_sample && <Badge $tone="info">{t('list.sample')}</Badge>}
          {untranslated && <Badge $tone="warning">{t(`list.missing.${untranslated}`)}</Badge>}
          {covered.length < pass.programs.length && <Badge $tone="warning">{t('list.programGone')}</Badge>}
        </Row>
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </Stack>
      <Row $gap={0}>
        <Action label={t('list.moveUp', { name })} aria-disabled={!above} onClick={move(above, false)}>
          <ArrowUp />
        </Action>
        <Action label={t('list.moveDown', { name })} aria-disabled={!below} onClick={move(below, true)}>
          <ArrowDown />
        </Action>
        <Action label={t(is_hidden ? 'list.show' : 'list.hide', { name })} onClick={toggle}>
          {is_hidden ? <EyeOff /> : <Eye />}
        </Action>
        <Action label={t('list.deleteNamed', { name })} onClick={onDelete}>
          <Trash2 />
        </Action>
        <Button
          $variant="outline"
          style={{ marginLeft: '0.5rem' }}
          aria-label={t('list.editNamed', { name })}
          onClick={onEdit}
        >
          {t('list.edit')}
        </Button>
      </Row>
    </li>
  );
}
