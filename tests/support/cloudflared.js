// Stands in for Cloudflare's `cloudflared tunnel --url …`, and never leaves this machine. It logs as that does, and
// proxies to the URL with the headers that Cloudflare adds. What it says after its address is up to cloudflare.ts.
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const [edgePort, ...args] = process.argv.slice(2);
const origin = new URL(args[args.indexOf('--url') + 1]);
const name = `stand-in-${process.pid}-${Date.now().toString(36)}.trycloudflare.com`;
const log = (line) => console.error(`${new Date().toISOString().replace(/\.\d+/, '')} ${line}`);

/** A test says who is visiting with `x-visitor`. */
function forwarded({ headers: { 'x-visitor': visitor = '203.0.113.7', ...headers } }) {
  return {
    ...headers,
    host: name,
    'cf-connecting-ip': visitor,
    'cf-ray': '8a1b2c3d4e5f6071-LHR',
    'cf-visitor': '{"scheme":"https"}',
    'cdn-loop': 'cloudflare',
    'x-forwarded-for': [headers['x-forwarded-for'], visitor].filter(Boolean).join(','),
    'x-forwarded-proto': 'https',
  };
}

const proxy = createServer((asked, reply) => {
  const onward = request(origin, { path: asked.url, method: asked.method, headers: forwarded(asked) }, (answer) =>
    answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
  );
  asked.pipe(onward).on('error', () => (reply.headersSent ? reply.destroy() : reply.writeHead(502).end('Bad gateway')));
});

proxy.on('upgrade', (asked, visitor) => {
  const onward = connect(origin.port, origin.hostname);
  const headers = Object.entries(forwarded(asked)).map(([header, value]) => `${header}: ${value}\r\n`);
  onward.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
  visitor.pipe(onward).pipe(visitor);
  for (const end of ['error', 'close']) {
    visitor.on(end, () => onward.destroy());
    onward.on(end, () => visitor.destroy());
  }
});

proxy.listen(0, '127.0.0.1', () => {
  log('INF Requesting new quick Tunnel on trycloudflare.com...');
  const edge = connect(Number(edgePort), '127.0.0.1').on('close', () => process.exit(1));
  edge.write(`${JSON.stringify({ name, args, pid: process.pid, port: proxy.address().port })}\n`);
  createInterface(edge).on('line', (order) => {
    const { say = [], lastWords, exit } = JSON.parse(order);
    for (const line of say) log(line);
    if (lastWords) console.error(lastWords);
    if (exit !== undefined) process.exit(exit);
  });
});

process.on('SIGTERM', () => {
  log('INF Initiating graceful shutdown due to signal terminated ...');
  process.exit(0);
});
