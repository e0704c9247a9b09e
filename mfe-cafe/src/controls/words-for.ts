import { BackendError } from '@pulso/shared';
import { kitText } from '@pulso/shared/providers';
import { text } from '../text';

/** The till's words for an amended repeat name an amount of money, so a form that sends none takes the kit's. */
export const wordsFor = (error: unknown) => (BackendError.codeOf(error) === 'already_saved' ? kitText : text);
