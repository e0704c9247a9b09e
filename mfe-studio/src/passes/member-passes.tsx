import { useContent } from '@pulso/shared';
import { Button, Dialog, Muted, QueryState, Row, TextButton } from '@pulso/shared/ui';
import { useState } from 'react';
import { Lines } from '../studio/lines';
import { SectionCard } from '../studio/section-card';
import { AdjustDialog } from './adjust-dialog';
import { useMemberPasses, type HeldPass } from './api';
import { ExtendDialog } from './extend-dialog';
import { GiveDialog } from './give-dialog';
import { Ledger } from './ledger';
import { PassLine, type PassAction } from './pass-line';
import { TakeBackDialog } from './take-back-dialog';
import { passesText, useText } from './text';

const dialogs = { adjust: AdjustDialog, extend: ExtendDialog, takeBack: TakeBackDialog };

function HeldPasses({ memberId, passes, today }: { memberId: string; passes: HeldPass[]; today: string }) {
  const t = useText();
  const [showsPast, setShowsPast] = useState(false);
  const [showsLedger, setShowsLedger] = useState(false);
  const [acting, setActing] = useState<{ action: PassAction; id: string }>();
  const live = passes.filter(({ isLive }) => isLive);
  const past = passes.filter(({ isLive }) => !isLive);
  // As last read, so that after a refusal the dialog shows what the pass holds now.
  const actedOn = passes.find(({ id }) => id === acting?.id);
  const ActionDialog = acting && dialogs[acting.action];
  return (
    <>
      {live.length === 0 && <Muted>{t(past.length > 0 ? 'held.noneLive' : 'held.none')}</Muted>}
      {(live.length > 0 || showsPast) && (
        <Lines>
          {[...live, ...(showsPast ? past : [])].map((pass) => (
            <PassLine key={pass.id} pass={pass} today={today} onAct={(action) => setActing({ action, id: pass.id })} />
          ))}
        </Lines>
      )}
      {passes.length > 0 && (
        <Row style={{ gap: '0 1.5rem' }}>
          <TextButton onClick={() => setShowsLedger(true)}>{t('ledger.title')}</TextButton>
          {past.length > 0 && (
            <TextButton aria-expanded={showsPast} onClick={() => setShowsPast(!showsPast)}>
              {t('held.past', { number: past.length })}
            </TextButton>
          )}
        </Row>
      )}
      {showsLedger && (
        <Dialog title={t('ledger.title')} width={42} onClose={() => setShowsLedger(false)}>
          <Ledger memberId={memberId} />
        </Dialog>
      )}
      {ActionDialog && actedOn && <ActionDialog pass={actedOn} today={today} onClose={() => setActing(undefined)} />}
    </>
  );
}

/** A card with a member's passes, and what a manager may do to them. */
export function MemberPasses({ memberId }: { memberId: string }) {
  const t = useText();
  const query = useMemberPasses(memberId);
  const { providerHost } = useContent().booking;
  const [isGiving, setGiving] = useState(false);
  const { offers = [], passes = [] } = query.data ?? {};
  if (providerHost && offers.length + passes.length === 0) return null;
  const give = offers.length > 0 && (
    <Button $variant="outline" onClick={() => setGiving(true)}>
      {t('give.open')}
    </Button>
  );
  return (
    <SectionCard title={t('title')} action={give}>
      <QueryState query={query} text={passesText}>
        {({ today }) => <HeldPasses key={memberId} memberId={memberId} passes={passes} today={today} />}
      </QueryState>
      {isGiving && <GiveDialog memberId={memberId} offers={offers} onClose={() => setGiving(false)} />}
    </SectionCard>
  );
}
