import { Spinner } from '@pulso/shared/ui';
import { useLateCode } from '../late-code';
import { Trouble } from '../trouble';
import { useAllCoaches } from '../use-all-coaches';
import { appointmentCode } from './appointment-code';

export function Appointments() {
  const { Loaded, hasFailed, retry } = useLateCode(appointmentCode, true);
  const coaches = useAllCoaches(true);
  if (hasFailed || coaches.hasFailed) {
    return (
      <Trouble
        onRetry={() => {
          retry();
          coaches.retry();
        }}
      />
    );
  }
  return Loaded && !coaches.isWaiting ? <Loaded /> : <Spinner />;
}
