import { textParam, useAddressState } from '@pulso/shared';

/** What a link in one of our e-mails carries. */
export const useMailedLink = () =>
  useAddressState({ token_hash: textParam, type: textParam, email: textParam, from: textParam });
