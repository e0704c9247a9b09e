import { useFormat, useLanguage } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Badge, Button, IconButton, media, Muted, Row, Stack } from '@pulso/shared/ui';
import { Signature, UserMinus, Wallet } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { CheckIn } from './check-in';
import type { Attendee } from './desk';
import { deskText, useText } from './text';
import type { Steps } from './use-steps';

const Name = styled.strong`
  font-size: 1.0625rem;
  overflow-wrap: anywhere;
`;

const Actions = styled(Row)`
  justify-content: flex-end;
  margin-left: auto;
`;

// A phone has room for a line's four buttons only without these icons.
const Due = styled(Button).attrs({ $variant: 'outline' })`
  padding-inline: 0.7rem;

  svg {
    display: none;
  }
  ${media.tablet} {
    svg {
      display: block;
    }
  }
`;

interface Props {
  person: Attendee;
  steps: Steps;
}

interface LineProps {
  person: Attendee;
  /** Someone else in the class has the same name. */
  hasNamesake: boolean;
}

function Line({ person, hasNamesake, note, children }: LineProps & { note?: string | null; children: ReactNode }) {
  const t = useText();
  const id = useId();
  const notes = [
    person.guardianName && t('childOf', { name: person.guardianName }),
    hasNamesake && person.phoneEnding && t('phoneEnding', { digits: person.phoneEnding }),
    note,
  ];
  return (
    <li>
      <Stack $gap={0.1}>
        <Row $gap={0.35}>
          <Name id={id}>{person.name}</Name>
          {person.isNew && <Badge $tone="accent">{t('new')}</Badge>}
          {person.attendance === 'absent' && <Badge>{t('absent')}</Badge>}
          {person.owes && <Badge $tone="warning">{t('owes')}</Badge>}
          {!person.hasWaiver && <Badge $tone="danger">{t('noWaiver')}</Badge>}
        </Row>
        <Muted>{notes.filter(Boolean).join(' · ')}</Muted>
      </Stack>
      <Actions $gap={0.35} role="group" aria-labelledby={id}>
        {children}
      </Actions>
    </li>
  );
}

function Remove({ person: { id, name }, steps }: Props) {
  const label = useText()('remove.open', { name });
  return (
    <IconButton aria-label={label} title={label} onClick={() => steps.go({ kind: 'remove', id })}>
      <UserMinus />
    </IconButton>
  );
}

export function SeatedLine({
  classId,
  isToday,
  person,
  hasNamesake,
  steps,
}: Props & LineProps & { classId: string; isToday: boolean }) {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const { id, pass } = person;
  const terms = pass && [
    t('paidWith', { pass: pass.name[language] }),
    pass.kind !== 'drop-in' && pass.left !== null && t('left', { count: pass.left }),
    pass.left !== 0 &&
      pass.endsOn &&
      t('through', { day: format.day(pass.endsOn, { month: 'short', day: 'numeric' }) }),
  ];
  return (
    <Line person={person} hasNamesake={hasNamesake} note={terms?.filter(Boolean).join(' · ')}>
      {!person.hasWaiver && (
        <Due onClick={() => steps.go({ kind: 'waiver', id })}>
          <Signature /> {t('waiver.open')}
        </Due>
      )}
      {person.owes && (
        <Due onClick={() => steps.go({ kind: 'payment', id })}>
          <Wallet /> {t('pay.open')}
        </Due>
      )}
      {isToday && <CheckIn classId={classId} person={person} />}
      <Remove person={person} steps={steps} />
    </Line>
  );
}

export function WaitingLine({ position, person, hasNamesake, steps }: Props & LineProps & { position: number }) {
  const t = useText();
  const report = useOutcomeToast(deskText);
  return (
    <Line person={person} hasNamesake={hasNamesake} note={t('inLine', { position })}>
      <Button $variant="outline" onClick={() => steps.isSeating || void report(steps.seat(person))}>
        {t('giveSeat')}
      </Button>
      <Remove person={person} steps={steps} />
    </Line>
  );
}
