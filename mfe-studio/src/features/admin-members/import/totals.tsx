import { useFormat } from '@pulso/shared';
import { Grid, Stat } from '@pulso/shared/ui';
import type { Step } from './plan';
import { useText } from './text';

export function Totals({ steps }: { steps: Step[] }) {
  const t = useText();
  const format = useFormat();
  const countOf = (wanted: Step['outcome']): number => steps.filter(({ outcome }) => outcome === wanted).length;
  const passes = steps.flatMap(({ addedPasses }) => addedPasses);
  const credits = passes.reduce((sum, pass) => sum + (pass.credits ?? 0), 0);
  const unlimited = passes.filter((pass) => pass.credits === null).length;
  const [updated, unchanged] = [countOf('updated'), countOf('unchanged')];
  return (
    <Grid $min={9} $gap={0.5}>
      <Stat label={t('totals.new')} value={format.number(countOf('new'))} />
      <Stat
        label={t('totals.known')}
        value={format.number(updated + unchanged)}
        note={updated > 0 && t('totals.updated', { count: updated })}
      />
      <Stat
        label={t('totals.credits')}
        value={format.number(credits)}
        note={unlimited > 0 && t('totals.unlimited', { count: unlimited })}
      />
    </Grid>
  );
}
