import { callAsService, Refusal, type Handler, type Settings } from '../_shared/project.ts';
import { tokenIn } from '../_shared/token.ts';

/** A mail program's own Unsubscribe button sends a POST (RFC 8058), which a published page could not take. */
export function createHandler(settings: Settings): Handler {
  const service = callAsService(settings);
  return async (request) => {
    const token = tokenIn(request);
    if (!token) return Response.json({ message: 'Use the whole link in a reminder' }, { status: 401 });
    // A scanner that follows the link changes nothing, and a person gets the page.
    if (request.method !== 'POST')
      return Response.redirect(`${settings.siteUrl}/account/reminders?token=${token}`, 303);
    try {
      await service('POST', '/rest/v1/rpc/set_reminders_by_token', { token });
      return Response.json({ message: 'Reminders are off' });
    } catch (error) {
      if (!(error instanceof Refusal && error.message === 'unknown_link')) throw error;
      return Response.json({ message: 'No member has this link' }, { status: 404 });
    }
  };
}
