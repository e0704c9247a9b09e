import { lateCode } from '../late-code';

export const appointmentCode = lateCode(() => import('./appointment-request'));
