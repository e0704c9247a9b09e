import type { Mend } from './front';
import { adminUsers } from './gaps/admin-users';
import { bans } from './gaps/bans';
import { credentialChanges } from './gaps/credential-changes';
import { edgeFunctions } from './gaps/edge-functions';
import { exposure } from './gaps/exposure';
import { fileListing } from './gaps/file-listing';
import { fileReplies } from './gaps/file-replies';
import { fullDisk } from './gaps/full-disk';
import { magicLinkLimit } from './gaps/magic-link-limit';
import { mfa } from './gaps/mfa';
import { requestBodies } from './gaps/request-bodies';
import { signInLimit } from './gaps/sign-in-limit';
import { signInQueue } from './gaps/sign-in-queue';
import { signUpLimit } from './gaps/sign-up-limit';
import { signedLinks } from './gaps/signed-links';
import { tokenClaims } from './gaps/token-claims';
import { uploadGuard } from './gaps/upload-guard';

const authMends = [signUpLimit, magicLinkLimit, signInLimit, adminUsers, mfa, tokenClaims, bans, credentialChanges];

/** A request passes through these from first to last. */
export const mends: Mend[] = [
  exposure,
  fullDisk,
  requestBodies,
  uploadGuard,
  edgeFunctions,
  signInQueue,
  ...authMends,
  fileListing,
  fileReplies,
  signedLinks,
];
