import { useToast } from '@pulso/shared';
import { Badge, Muted, QueryState, Row, Stack } from '@pulso/shared/ui';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import { useFactors } from '../../../second-step/api';
import { useText } from '../../../text';
import { DialogButton } from '../dialog-button';
import { AddAuthenticator } from './add-authenticator';
import { AddPhone } from './add-phone';
import { FactorSetting } from './factor-setting';

function Status({ isOn }: { isOn: boolean }) {
  const t = useText();
  return (
    <Row>
      <Badge $tone={isOn ? 'success' : 'neutral'}>
        {isOn ? <ShieldCheck /> : <ShieldOff />}
        {t(isOn ? 'twoStep.on' : 'twoStep.off')}
      </Badge>
      <Muted>{t(isOn ? 'twoStep.onHint' : 'twoStep.offHint')}</Muted>
    </Row>
  );
}

export function TwoStepSettings({ knownPhone }: { knownPhone: string | null }) {
  const t = useText();
  const toast = useToast();
  const announcing = (close: () => void) => (): void => {
    close();
    toast({ title: t('twoStep.added'), tone: 'success' });
  };
  return (
    <Stack>
      <QueryState query={useFactors()}>
        {(factors) => (
          <>
            <Status isOn={factors.length > 0} />
            {factors.length > 0 && (
              <div>
                {factors.map((factor) => (
                  <FactorSetting key={factor.id} factor={factor} isLast={factors.length === 1} />
                ))}
              </div>
            )}
          </>
        )}
      </QueryState>
      <Row>
        <DialogButton label={t('twoStep.addTotp')}>
          {(close) => <AddAuthenticator onDone={announcing(close)} />}
        </DialogButton>
        <DialogButton label={t('twoStep.addPhone')}>
          {(close) => <AddPhone knownPhone={knownPhone} onDone={announcing(close)} />}
        </DialogButton>
      </Row>
    </Stack>
  );
}
