import { useContent } from '@pulso/shared';
import { Button, Card, Grid, Notice, Row, SelectField, Stack, TextAreaField, TextField } from '@pulso/shared/ui';
import { Plus } from 'lucide-react';
import type { ChangeEvent } from 'react';
import type { OfferedClass } from '../../studio/studio';
import { useText } from '../../text';
import type { StepProps } from './answers';

const MOST_CLASSES = 30;

export function ClassesStep({ draft: { classes, programs: taught }, change, errorOf }: StepProps) {
  const t = useText();
  const { programs } = useContent();
  const error = errorOf('classes_required', 'missing_information', 'class_times_invalid');
  const blank: OfferedClass = { name: '', program: taught[0] ?? '', description: '', starts: '', ends: '' };
  return (
    <>
      {classes.map((offer, at) => {
        const field = (name: keyof OfferedClass) => ({
          label: t(`offer.${name}`),
          value: offer[name],
          onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) =>
            change({ classes: classes.with(at, { ...offer, [name]: target.value }) }),
        });
        const required = (name: keyof OfferedClass) => ({
          ...field(name),
          error: errorOf('missing_information') && !offer[name].trim() ? t('offer.required') : undefined,
        });
        return (
          <Card key={at} role="group" aria-label={t('offer.number', { number: at + 1 })}>
            <Stack>
              <Grid $min={14}>
                <TextField {...required('name')} maxLength={80} />
                {programs.length > 0 && (
                  <SelectField {...required('program')}>
                    {!programs.some(({ slug }) => slug === offer.program) && <option value={offer.program} />}
                    {programs
                      .filter(({ slug }) => taught.includes(slug) || slug === offer.program)
                      .map(({ slug, name }) => (
                        <option key={slug} value={slug}>
                          {name}
                        </option>
                      ))}
                  </SelectField>
                )}
              </Grid>
              <TextAreaField {...required('description')} rows={2} maxLength={1000} />
              <Grid $min={14}>
                <TextField {...field('starts')} type="time" isOptional />
                <TextField {...field('ends')} type="time" isOptional />
              </Grid>
              <Row $justify="flex-end">
                <Button $variant="quiet" onClick={() => change({ classes: classes.toSpliced(at, 1) })}>
                  {t('offer.remove')}
                </Button>
              </Row>
            </Stack>
          </Card>
        );
      })}
      <Row>
        <Button
          $variant="outline"
          disabled={classes.length >= MOST_CLASSES}
          onClick={() => change({ classes: [...classes, blank] })}
        >
          <Plus /> {t('class.add')}
        </Button>
      </Row>
      {error && <Notice $tone="danger">{error}</Notice>}
    </>
  );
}
