import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const WEBHOOK_TOKEN = 'a-token_'.repeat(8);
export const WEBHOOK_URL = `https://discord.com/api/webhooks/123456789012345678/${WEBHOOK_TOKEN}`;

type Answer = 'silence' | { status: number; headers?: Record<string, string>; body?: object };

/** Discord's API on loopback. It gives the `answers` in order, and saves each message once they have run out. */
export async function mockDiscord() {
  const requests = [];
  const saved: string[] = [];
  const answers: Answer[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, headers: request.headers, body, at: performance.now() });
    const answer = answers.shift() ?? { status: body.content.length > 2000 ? 400 : 200 };
    if (answer === 'silence') return;
    if (answer.status === 200) saved.push(body.content);
    response.writeHead(answer.status, { 'content-type': 'application/json', ...answer.headers });
    response.end(JSON.stringify(answer.body ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    api: `http://127.0.0.1:${server.address().port}/api`,
    requests,
    saved,
    answers,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
