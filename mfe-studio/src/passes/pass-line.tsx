import { useFormat, useLanguage } from '@pulso/shared';
import type { Day } from '@pulso/shared/format/calendar';
import { Badge, Button, Muted, Row, Stack } from '@pulso/shared/ui';
import type { HeldPass } from './api';
import { useText } from './text';

export type PassAction = 'adjust' | 'extend' | 'takeBack';

export interface PassDialogProps {
  pass: HeldPass;
  today: Day;
  onClose: () => void;
}

function actionsOn({ isVoid, isSold, isLive, left, endsOn }: HeldPass): PassAction[] {
  const isPossible = { adjust: left !== null, extend: endsOn !== null, takeBack: isLive && !isSold };
  return isVoid ? [] : (['adjust', 'extend', 'takeBack'] as const).filter((action) => isPossible[action]);
}

export function PassLine({ pass, today, onAct }: { pass: HeldPass; today: Day; onAct: (action: PassAction) => void }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { left, startsOn, endsOn } = pass;
  const name = pass.name[language];
  const hasEnded = endsOn !== null && endsOn < today;

  function standing(): string {
    if (pass.isVoid) return t(pass.isSold ? 'held.refunded' : 'held.takenBack');
    if (left === 0) return t('held.spent');
    if (hasEnded) return left === null ? t('held.ended') : t('held.expired', { count: left });
    return left === null ? t('terms.unlimited') : t('held.left', { count: left });
  }

  const facts = [
    startsOn > today && t('held.starts', { day: format.day(startsOn) }),
    endsOn === null ? t('terms.lasting') : t('held.lastDay', { day: format.day(endsOn) }),
    pass.programNames.length > 0 &&
      t('terms.only', { programs: pass.programNames.map((each) => each[language]).join(', ') }),
  ];

  return (
    <li>
      <Stack $gap={0.15}>
        <Row $gap={0.5}>
          <strong>{name}</strong>
          <Badge $tone={pass.isLive ? 'success' : 'neutral'}>{standing()}</Badge>
        </Row>
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </Stack>
      <Row $gap={0.35} role="group" aria-label={name}>
        {actionsOn(pass).map((action) => (
          <Button key={action} $variant={action === 'takeBack' ? 'quiet' : 'outline'} onClick={() => onAct(action)}>
            {t(`${action}.open`)}
          </Button>
        ))}
      </Row>
    </li>
  );
}
