import { useFormat } from '@pulso/shared';
import { Button, Dialog, SelectField } from '@pulso/shared/ui';
import { useState } from 'react';
import type { MyChallenges } from '../../challenge/api';
import { EnrollForm } from '../../challenge/enroll/enroll-form';
import { earliestStart } from '../../challenge/rules/progress';
import type { Round } from '../../challenge/rules/round';
import { useText } from '../../challenge/text';

export function RoundTools({ shown, onShow, ...mine }: MyChallenges & { shown: Round; onShow: (id: string) => void }) {
  const { rounds, today } = mine;
  const t = useText();
  const format = useFormat();
  const [isEnrolling, setEnrolling] = useState(false);

  function showNew(id: string): void {
    setEnrolling(false);
    onShow(id);
  }

  return (
    <>
      {rounds.length > 1 && (
        <SelectField
          label={t('portal.round')}
          hidesLabel
          value={shown.id}
          onChange={({ target }) => onShow(target.value)}
        >
          {rounds.map(({ id, startsOn }) => (
            <option key={id} value={id}>
              {t('portal.roundOf', { day: format.day(startsOn) })}
            </option>
          ))}
        </SelectField>
      )}
      {earliestStart(rounds, today) && <Button onClick={() => setEnrolling(true)}>{t('enroll.again')}</Button>}
      {isEnrolling && (
        <Dialog title={t('enroll.again')} onClose={() => setEnrolling(false)}>
          <EnrollForm {...mine} onJoined={showNew} />
        </Dialog>
      )}
    </>
  );
}
