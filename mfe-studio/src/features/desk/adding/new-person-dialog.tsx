import { useLanguage } from '@pulso/shared';
import { Failure, FormDialog, useFields } from '@pulso/shared/forms';
import { Notice } from '@pulso/shared/ui';
import { useState } from 'react';
import { Lines } from '../../../studio/lines';
import { useLookalikes, useRegister } from '../api';
import type { Person } from '../desk';
import { deskText, useText } from '../text';
import type { Steps } from '../use-steps';
import { asDetails, startingFrom, type NewPerson } from './new-person';
import { PersonChoice } from './person-choice';
import { PersonFields } from './person-fields';
import { usePick } from './use-pick';

interface Props {
  classId: string;
  isToday: boolean;
  /** What was searched for. */
  typed: string;
  knownGuardian?: Person;
  steps: Steps;
}

/** Who the new person may be, and who their new guardian may be, as of what was typed then. */
interface Warning {
  about: string;
  same: Person[];
  guardians: Person[];
}

export function NewPersonDialog({ classId: class_id, isToday, typed, knownGuardian, steps }: Props) {
  const t = useText();
  const [lookalikes, register] = [useLookalikes(), useRegister()];
  const [pick, pickError] = usePick(steps);
  const [guardian, setGuardian] = useState(knownGuardian);
  const [warning, setWarning] = useState<Warning>();
  const language = useLanguage();
  // A draft goes with the search that began it, or one person's phone would come back under another's name.
  const fields = useFields(startingFrom(typed, language), { keptAs: `desk-person:${knownGuardian?.id ?? typed}` });
  const asked = (person: NewPerson) => asDetails(person, guardian?.id);
  const shown = warning?.about === JSON.stringify(asked(fields.watch())) ? warning : undefined;

  async function add(person: NewPerson): Promise<boolean> {
    const { details, new_guardian } = asked(person);
    if (!shown) {
      const like = async (whom: typeof new_guardian) =>
        whom ? lookalikes.mutateAsync({ class_id, details: whom }) : [];
      const same = (await like(details)).filter(({ id }) => id !== fields.id);
      const guardians = (await like(new_guardian)).filter(({ guardianName }) => guardianName === null);
      if (same.length + guardians.length > 0) {
        setWarning({ about: JSON.stringify(asked(person)), same, guardians });
        return false;
      }
    }
    const id = await register.mutateAsync({ class_id, member_id: fields.id, details, new_guardian });
    await steps.seat({ id, name: `${person.firstName} ${person.lastName}`.trim() });
    return true;
  }

  return (
    <FormDialog
      title={t(knownGuardian ? 'person.childTitle' : 'person.title')}
      text={deskText}
      write={{ isPending: lookalikes.isPending || register.isPending || steps.isSeating, error: undefined }}
      submitLabel={t(shown ? 'person.addAnyway' : isToday ? 'person.addAndCheckIn' : 'person.add')}
      autoComplete="off"
      width={36}
      onClose={() => steps.go()}
      {...fields.sendWith(add)}
    >
      <PersonFields fields={fields} guardian={guardian} />
      {shown && (
        <Notice $tone="warning" role="alert">
          <strong>{t('person.lookalikes')}</strong>
          <Lines>
            {shown.same.map((each) => (
              <PersonChoice key={each.id} person={each} action={t('person.isThem')} onPick={() => pick(each)} />
            ))}
            {shown.guardians.map((each) => (
              <PersonChoice
                key={`guardian ${each.id}`}
                person={each}
                action={t('person.isGuardian')}
                onPick={() => setGuardian(each)}
              />
            ))}
          </Lines>
        </Notice>
      )}
      <Failure error={pickError} text={deskText} />
    </FormDialog>
  );
}
