import { useFormat, useLanguage } from '@pulso/shared';
import { Badge } from '@pulso/shared/ui';
import type { QuotedLine } from '../../order/quote';
import { useText } from '../../text';

/** What stops a line from being sold, or else what has changed on the menu since it was rung up. */
export function LineNotices({ line }: { line: QuotedLine }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { rungUp, problem } = line;
  const item = line.item ?? line.pass;
  const savedName = (slug: string): string | undefined => rungUp?.choiceNames[slug]?.[language];

  if (problem) {
    const names = line.lost.flatMap((slug) => savedName(slug) ?? []).join(', ');
    return (
      <Badge $tone={problem === 'needsMember' ? 'warning' : 'danger'}>
        {problem === 'choiceGone' && names
          ? t('order.choicesGone', { names })
          : t(`order.problems.${problem}`, { group: line.broken?.name[language] ?? '' })}
      </Badge>
    );
  }

  const formerly = [
    line.name[language] !== item?.name[language] && line.name[language],
    ...line.chosen.map(({ slug, name }) => savedName(slug) !== name[language] && savedName(slug)),
    rungUp && rungUp.unitCents * line.quantity !== line.cents && format.money(rungUp.unitCents * line.quantity),
  ].filter(Boolean);
  return formerly.length > 0 && <Badge $tone="warning">{t('order.changed', { was: formerly.join(', ') })}</Badge>;
}
