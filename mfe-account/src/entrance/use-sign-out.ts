import { useServices, type Toast } from '@pulso/shared';
import { useNavigate } from 'react-router-dom';
import { useText } from '../text';

/** Ends at a bare sign-in page, so the next person at this device is not sent where the last one was. */
export function useSignOut(): (farewell?: Toast) => Promise<void> {
  const t = useText();
  const { session, toast } = useServices();
  const navigate = useNavigate();
  return async (farewell = { title: t('signedOut') }) => {
    await session.signOut();
    void navigate('/account/sign-in', { replace: true });
    toast(farewell);
  };
}
