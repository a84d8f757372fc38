import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './serve.ts';

const PROGRAM = fileURLToPath(new URL('./cloudflared.js', import.meta.url));
const EDGE = 'connIndex=0 event=0 ip=198.41.200.13';

/**
 * A Cloudflare on loopback. Give `env` to `serve`, whose PATH then holds nothing but a stand-in `cloudflared`, and give
 * `browser` to `newContext`, which then reaches each tunnel at its https://….trycloudflare.com address and nothing else.
 * Every tunnel has a new address. One connects at once, unless `connects` is false.
 */
export async function standInCloudflare({ connects = true } = {}) {
  const ports = new Map<string, number>();
  const control = createServer(async (line) => {
    line.on('error', () => line.destroy());
    const [hello] = await once(createInterface(line), 'line');
    const tunnel = tunnelOn(line, JSON.parse(hello));
    if (connects) tunnel.announce().connect();
    control.emit('tunnel', tunnel);
  });
  const started = on(control, 'tunnel');

  function tunnelOn(line, { name, args, pid, port }) {
    const order = (what) => {
      line.write(`${JSON.stringify(what)}\n`);
      return tunnel;
    };
    const boxed = (text: string) => `INF |  ${text.padEnd(88)}  |`;
    const border = `INF +${'-'.repeat(92)}+`;
    ports.set(name, port);
    const tunnel = {
      address: `https://${name}`,
      /** The same tunnel for a script, which needs no certificate and no name. */
      direct: `http://127.0.0.1:${port}`,
      args,
      pid,
      ended: new Promise((ended) => line.on('close', () => ended(ports.delete(name)))),
      say: (...say: string[]) => order({ say }),
      announce: () =>
        tunnel.say(
          border,
          boxed('Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):'),
          boxed(tunnel.address),
          border,
        ),
      connect: () => tunnel.say(`INF Registered tunnel connection ${EDGE} location=lhr01 protocol=quic`),
      drop: () =>
        tunnel.say(
          `ERR Failed to serve tunnel connection error="timeout: no recent network activity" ${EDGE}`,
          `INF Retrying connection in up to 1s ${EDGE}`,
        ),
      die: (lastWords?: string) => order({ lastWords, exit: 1 }),
    };
    return tunnel;
  }

  const identity = selfSigned();
  const edge = createHttpServer((_request, reply) => reply.writeHead(502).end());
  edge.on('connect', ({ url }, visitor) => {
    visitor.on('error', () => visitor.destroy());
    const port = ports.get(url.replace(/:443$/, ''));
    if (!port) return void visitor.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    visitor.write('HTTP/1.1 200 OK\r\n\r\n');
    const secure = new TLSSocket(visitor, { isServer: true, ...identity });
    pipeline(secure, connect(port, '127.0.0.1'), secure, () => secure.destroy());
  });

  for (const server of [control, edge]) await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = scratchFolder();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" ${control.address().port} "$@"\n`;
  writeFileSync(join(folder.path, 'cloudflared'), script, { mode: 0o755 });

  return {
    env: { ...process.env, PATH: folder.path },
    browser: { proxy: { server: `http://127.0.0.1:${edge.address().port}` }, ignoreHTTPSErrors: true },
    /** Each tunnel in turn, as it is started. */
    nextTunnel: async (): Promise<ReturnType<typeof tunnelOn>> => (await started.next()).value[0],
    close() {
      for (const server of [control, edge]) server.close();
      folder.remove();
    },
  };
}

/** The least that X.509 allows: Node makes keys, but no certificates. */
function selfSigned() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const der = (tag: number, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const { length } = body;
    const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
    return Buffer.concat([Buffer.from([tag, ...size]), body]);
  };
  const sequence = (...parts) => der(0x30, ...parts);
  const ecdsaWithSha256 = sequence(der(6, [0x2a, 0x86, 0x48, 0xce, 0x3d, 4, 3, 2]));
  const name = sequence(der(0x31, sequence(der(6, [0x55, 4, 3]), der(12, 'Stand-in'))));
  const validity = sequence(der(0x17, '200101000000Z'), der(0x17, '491231000000Z'));
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const signed = sequence(der(0xa0, der(2, [2])), der(2, [1]), ecdsaWithSha256, name, validity, name, key);
  const certificate = sequence(signed, ecdsaWithSha256, der(3, [0], sign('sha256', signed, privateKey)));
  return {
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
}
