import { useContent, useOnScreen, useToast } from '@pulso/shared';
import { Form, useFields } from '@pulso/shared/forms';
import { Button, Card, Eyebrow, Muted, Stack, Subheading, useKitText } from '@pulso/shared/ui';
import { useRef, useState, type FormEvent } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { text, useText } from '../../text';
import { answersOver, draftOf, faultsIn, steps, type Draft, type Fault } from './answers';
import { useComplete, type SavedApplication } from './api';
import { ClassesStep } from './classes-step';
import { ProfileStep } from './profile-step';
import { Progress } from './progress';
import { AgreementStep, AvailabilityStep, TypesStep } from './short-steps';
import { useSavedDraft } from './use-saved-draft';

const screens = {
  profile: ProfileStep,
  types: TypesStep,
  classes: ClassesStep,
  availability: AvailabilityStep,
  agreement: AgreementStep,
};

const DraftNote = styled(Muted)`
  flex: 1 1 6rem;
  order: -1;
`;

const Back = styled(Button)`
  order: -1;
`;

const stepLabels = {
  programs: 'steps.types',
  classes: 'steps.classes',
  availability: 'steps.availability',
  agrees: 'steps.agreement',
} as const;
const isWholeStep = (name: keyof Draft): name is keyof typeof stepLabels => name in stepLabels;

export function Wizard({ saved }: { saved: SavedApplication }) {
  const t = useText();
  const kit = useKitText();
  const { programs } = useContent();
  const toast = useToast();
  const navigate = useNavigate();
  const isOnScreen = useOnScreen();
  const complete = useComplete();
  const { place, position, isSaved, hasFailed, moveTo } = useSavedDraft(saved);
  const stored = draftOf(saved.answers);
  const fields = useFields(stored, { keptAs: place });
  const controls = (Object.keys(stored) as (keyof Draft)[]).map((name) => ({ name, ...fields.bind(name) }));
  const clashes = controls
    .filter(({ error }) => error)
    .map(({ name }) => t(isWholeStep(name) ? stepLabels[name] : `profile.${name}`));
  const draft = fields.watch();
  const [raised, setRaised] = useState<Fault[]>([]);
  const heading = useRef<HTMLHeadingElement>(null);
  const step = steps[position - 1] ?? 'profile';
  const faults = faultsIn(draft, step, programs.length > 0);
  const isLast = position === steps.length;
  const Screen = screens[step];

  function change(changes: Partial<Draft>): void {
    for (const { name, onChange } of controls) if (changes[name] !== undefined) onChange(changes[name]);
  }
  function errorOf(...wanted: Fault[]): string | undefined {
    const fault = wanted.find((each) => raised.includes(each) && faults.includes(each));
    return fault && t(`errors.${fault}`);
  }
  function goTo(next: number): void {
    setRaised([]);
    moveTo(next);
    heading.current?.focus();
  }
  const sending = fields.sendWith(async () => {
    await complete.mutateAsync(fields.edit((typed) => answersOver(saved.answers, typed)));
    toast({ title: t('onboarding.done'), tone: 'success' });
    if (isOnScreen()) void navigate('/staff/coach');
  });
  function discard(): void {
    sending.draft.discard();
    goTo(1);
  }
  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    if (faults.length > 0) {
      flushSync(() => setRaised(faults));
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    } else if (isLast) await sending.onSubmit(event);
    else goTo(position + 1);
  }

  return (
    <>
      <Progress position={position} />
      <Card>
        <Form
          text={text}
          write={complete}
          submitLabel={t(isLast ? 'onboarding.complete' : 'onboarding.next')}
          draft={{ ...sending.draft, discard }}
          remedy={clashes.length > 0 && <p>{t('onboarding.clashes', { fields: clashes.join(', ') })}</p>}
          failureTitle={t('onboarding.failed')}
          otherAction={
            <>
              <DraftNote>{hasFailed ? t('onboarding.notSaved') : isSaved && t('onboarding.saved')}</DraftNote>
              {position > 1 && (
                <Back $variant="outline" onClick={() => goTo(position - 1)}>
                  {kit('back')}
                </Back>
              )}
            </>
          }
          onSubmit={submit}
        >
          <Stack $gap={0.35}>
            <Eyebrow>{t('onboarding.position', { position, total: steps.length })}</Eyebrow>
            <Subheading ref={heading} tabIndex={-1} aria-live="polite">
              {t(`steps.${step}`)}
            </Subheading>
            <Muted>{t(`steps.${step}Hint`)}</Muted>
          </Stack>
          <Screen draft={draft} change={change} errorOf={errorOf} />
        </Form>
      </Card>
    </>
  );
}
