import { pairings, stackOf } from '@pulso/shared/brand/typefaces';
import { Grid } from '@pulso/shared/ui';
import type { Editor } from '../../../editing/use-editor';
import { typePairings } from './choices';
import { OptionCard } from '../../../editing/option-card';
import { useText } from './text';

export function TypeChoice({ editor }: { editor: Editor }) {
  const t = useText();
  return (
    <Grid role="radiogroup" aria-label={t('type.title')} $min={9} $gap={0.6}>
      {typePairings.map((name) => {
        const { display, text } = pairings[name];
        return (
          <OptionCard
            key={name}
            group="type_pairing"
            isChosen={editor.draft.type_pairing === name}
            onChoose={() => editor.type('type_pairing', name)}
          >
            <span style={{ font: `700 1.625rem ${stackOf(display)}` }}>{t(`pairings.${name}`)}</span>{' '}
            <span style={{ fontFamily: stackOf(text) }}>{`${display.family} + ${text.family}`}</span>
          </OptionCard>
        );
      })}
    </Grid>
  );
}
