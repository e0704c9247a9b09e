import { useFormat } from '@pulso/shared';
import { decimalDollars, parseCents } from '@pulso/shared/format/money';
import { FormDialog, useFields } from '@pulso/shared/forms';
import { Checkbox, Muted, TextField } from '@pulso/shared/ui';
import { useAddPass, useChangePass, type PassType } from './api';
import { isPrice, MOST_CENTS } from './pass-form';
import { offersText, useText } from './text';

/** The challenge has one price. Its id is fixed, so that two people who first set it at once cannot make two. */
const ENTRY_ID = '5b0c6d3e-7a41-4f7e-9c21-0d21c4a11e96';
const newEntry = { kind: 'challenge', name_en: '21-Day Challenge', name_es: 'Reto de 21 días', credits: 1 } as const;

export const priceOf = (entry?: PassType): number => (entry && !entry.is_hidden ? entry.price_cents : 0);

function storedOf({ price, isTaxed }: { price: string; isTaxed: boolean }): Partial<PassType> {
  const price_cents = parseCents(price) ?? 0;
  return { price_cents, is_hidden: price_cents === 0, is_taxed: isTaxed };
}

export function ChallengePriceDialog({ entry, onClose }: { entry?: PassType; onClose: () => void }) {
  const t = useText();
  const format = useFormat();
  const [add, change] = [useAddPass(), useChangePass()];
  const cents = priceOf(entry);
  const fields = useFields(
    { price: cents ? decimalDollars(cents) : '', isTaxed: entry?.is_taxed ?? false },
    { keptAs: 'challenge-price' },
  );

  const sending = fields.sendWith(async (typed) => {
    await (entry
      ? change.mutateAsync({ id: entry.id, ...fields.edit(storedOf) })
      : add.mutateAsync({ id: ENTRY_ID, values: { ...newEntry, ...storedOf(typed) } }));
    onClose();
  });

  return (
    <FormDialog
      text={offersText}
      title={t('challenge.price.title')}
      submitLabel={t('save')}
      write={entry ? change : add}
      onClose={onClose}
      {...sending}
    >
      <Muted>{t('challenge.price.body')}</Muted>
      <TextField
        label={t('form.price')}
        hint={t('challenge.price.hint')}
        inputMode="decimal"
        data-autofocus
        {...fields.field('price', {
          isValid: (price) => price.trim() === '' || isPrice(price),
          problem: t('form.badPrice', { most: format.money(MOST_CENTS) }),
        })}
      />
      <Checkbox label={t('form.taxed')} {...fields.field('isTaxed')} />
    </FormDialog>
  );
}
