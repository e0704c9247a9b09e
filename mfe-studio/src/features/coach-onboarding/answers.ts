import { phoneLabel } from '@pulso/shared';
import { parsePhone } from '@pulso/shared/format/phone';
import { editOf } from '@pulso/shared/forms';
import { areSlotsSound } from '../../availability/slots';
import type { Answers } from '../../studio/studio';

export const steps = ['profile', 'types', 'classes', 'availability', 'agreement'] as const;
export type Step = (typeof steps)[number];

type Lists = 'specialtiesEn' | 'specialtiesEs' | 'certifications';

/** The answers as they are typed. */
export type Draft = Omit<Answers, Lists> & Record<Lists, string>;

export const draftOf = (answers: Answers): Draft => ({
  ...answers,
  phone: phoneLabel(answers.phone),
  specialtiesEn: answers.specialtiesEn.join(', '),
  specialtiesEs: answers.specialtiesEs.join(', '),
  certifications: answers.certifications.join(', '),
});

const listOf = (text: string): string[] => [...new Set(text.split(',').map((item) => item.trim()))].filter(Boolean);

export const answersOf = (draft: Draft): Answers => ({
  ...draft,
  phone: parsePhone(draft.phone) ?? '',
  specialtiesEn: listOf(draft.specialtiesEn),
  specialtiesEs: listOf(draft.specialtiesEs),
  certifications: listOf(draft.certifications),
});

/** Text that is as it was shown stands for what is stored, even where reading it would split an item at its comma. */
export function answersOver(stored: Answers, draft: Draft): Answers {
  const [typed, { changes }] = [answersOf(draft), editOf(draftOf(stored), draft)];
  return { ...stored, ...Object.fromEntries(Object.entries(typed).filter(([name]) => name in changes)) };
}

function rulesOf({ phone, bioEn, bioEs, programs, classes, availability, agrees }: Draft, hasPrograms: boolean) {
  return {
    profile: {
      phone_required: !phone.trim(),
      phone_invalid: phone.trim() !== '' && !parsePhone(phone),
      bio_required: !(bioEn + bioEs).trim(),
    },
    types: { class_types_required: hasPrograms && programs.length === 0 },
    classes: {
      classes_required: classes.length === 0,
      missing_information: classes.some(
        ({ name, program, description }) => !name.trim() || (hasPrograms && !program) || !description.trim(),
      ),
      class_times_invalid: classes.some(({ starts, ends }) => starts && ends && ends <= starts),
    },
    availability: {
      availability_required: availability.length === 0,
      availability_invalid: !areSlotsSound(availability),
    },
    agreement: { agreement_required: !agrees },
  };
}

export type Fault = { [Name in Step]: keyof ReturnType<typeof rulesOf>[Name] }[Step];

export const faultsIn = (draft: Draft, step: Step, hasPrograms = true): Fault[] =>
  Object.entries(rulesOf(draft, hasPrograms)[step]).flatMap(([fault, isPresent]) =>
    isPresent ? [fault as Fault] : [],
  );

export interface StepProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  /** The words for the first of these faults that is on show. */
  errorOf: (...faults: Fault[]) => string | undefined;
}
