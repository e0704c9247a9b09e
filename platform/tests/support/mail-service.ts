import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const MAIL_PASSWORD = 'p@ss "#word" $1%';

/**
 * A real SMTP server that lets one user in. `received` holds each mail that it took, parsed, and `refusals` the
 * `[code, words]` with which it answers an address.
 */
export async function startMailService({ port: wanted = 0, ...options } = {}) {
  const [sent, received, refusals] = [[], [], new Map()];
  const service = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === MAIL_PASSWORD ? done(null, { user: username }) : done(new Error('Wrong password')),
    onMailFrom: (sender, _session, done) => (sent.push(sender), done()),
    onRcptTo({ address }, _session, done) {
      const [responseCode, words] = refusals.get(address) ?? [];
      done(responseCode && Object.assign(new Error(words), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
    ...options,
  });
  await once(service.listen(wanted, '127.0.0.1'), 'listening');
  const { port } = service.server.address();
  return {
    port,
    sent,
    received,
    refusals,
    settings: {
      SMTP_URL: `smtp://hola%40colibri.test:${encodeURIComponent(MAIL_PASSWORD)}@127.0.0.1:${port}`,
      MAIL_FROM: 'Café Colibrí <hola@colibri.test>',
    },
    stop: () => new Promise((closed) => service.close(closed)),
  };
}
