import { Spinner } from '@pulso/shared/ui';
import { useLateCode } from '../late-code';
import { Trouble } from '../trouble';
import { useAllCoaches } from '../use-all-coaches';
import { appointmentCode } from './appointment-code';

export function Appointments() {
  const { Loaded, hasFailed, retry } = useLateCode(appointmentCode, true);
  const isWaiting = useAllCoaches(true);
  if (hasFailed) return <Trouble onRetry={retry} />;
  return Loaded && !isWaiting ? <Loaded /> : <Spinner />;
}
