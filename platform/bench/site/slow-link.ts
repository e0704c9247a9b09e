import { once } from 'node:events';
import { request, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { listen, type Listener } from '../../src/serve/listen';
import type { Network } from './devices';

/**
 * A proxy that leads to one site, as slowly as a network would. The browser's own throttling passes over whatever a
 * service worker fetches, which on a repeat visit includes the page.
 */
export async function slowLink(siteUrl: string, { latencyMs, downKbps }: Network): Promise<Listener> {
  let busyUntil = 0;
  async function relay(asked: IncomingMessage, answer: ServerResponse): Promise<void> {
    const { url = '', method, headers } = asked;
    if (!url.startsWith(`${siteUrl}/`)) return void answer.writeHead(403).end();
    const [reply] = (await once(asked.pipe(request(url, { method, headers })), 'response')) as [IncomingMessage];
    const body = await buffer(reply);
    await pause(latencyMs);
    // Replies share the line.
    busyUntil = Math.max(busyUntil, performance.now()) + (body.length / (downKbps * 128)) * 1000;
    await pause(busyUntil - performance.now());
    answer.writeHead(reply.statusCode ?? 502, reply.headers).end(body);
  }
  const link = await listen(0);
  link.server.unref();
  link.open((asked, answer) => void relay(asked, answer).catch(() => answer.destroy()));
  return link;
}
