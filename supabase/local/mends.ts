import type { Mend } from './front';
import { exposure } from './gaps/exposure';
import { fileReplies } from './gaps/file-replies';
import { signInLimit } from './gaps/sign-in-limit';
import { signedLinks } from './gaps/signed-links';
import { uploadGuard } from './gaps/upload-guard';

/** A request passes through these from first to last. */
export const mends: Mend[] = [exposure, uploadGuard, signInLimit, fileReplies, signedLinks];
