import { useToast } from '@pulso/shared';
import { Form, useFields } from '@pulso/shared/forms';
import { Checkbox, Notice } from '@pulso/shared/ui';
import { SectionCard } from '../../studio/section-card';
import { useChangeRules, type Rules } from './api';
import { offersText, useText } from './text';

export function BookingRule({ rules, isAnyOnSale }: { rules: Rules; isAnyOnSale: boolean }) {
  const t = useText();
  const toast = useToast();
  const change = useChangeRules();
  const fields = useFields({ requires_pass: rules.requires_pass }, { keptAs: 'pass-rule' });
  const isRequired = fields.watch('requires_pass');

  const sending = fields.sendWith(async () => {
    await change.mutateAsync(fields.edit((typed) => typed));
    toast({ tone: 'success', title: t('saved') });
  });

  return (
    <SectionCard title={t('rule.title')}>
      <Form
        text={offersText}
        aria-label={t('rule.title')}
        write={change}
        submitLabel={t('save')}
        variant="ink"
        placing="start"
        {...sending}
      >
        <Checkbox label={t('rule.require')} {...fields.field('requires_pass')} />
        <Notice $tone={isRequired ? 'warning' : 'neutral'}>{t(isRequired ? 'rule.required' : 'rule.optional')}</Notice>
        {isRequired && !isAnyOnSale && <Notice $tone="info">{t('rule.idle')}</Notice>}
      </Form>
    </SectionCard>
  );
}
