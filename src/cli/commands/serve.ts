import { type Command, Option } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { noSuch } from '../../engine/text/words.ts';
import type { ServerOptions } from '../../server/server.ts';
import type { Way, WayStatus } from '../../table/messages/sharing.ts';
import { publicUrlFlag, whole, withStoreFlags } from '../flags.ts';

const LONGEST_GOODBYE_MS = 4000;

export function addServe(program: Command): void {
  withStoreFlags(program.command('serve', { isDefault: true }))
    .description('serve both games to your browser (the default)')
    .addOption(
      new Option('--port <n>', 'the port; 0 picks a free one (default: 4747 or the next free)')
        .env('STANDFAST_PORT')
        .argParser(whole(0, 65_535)),
    )
    .addOption(
      new Option('--host [address]', 'open the server to your network, or listen on one address')
        .env('STANDFAST_HOST')
        .preset('0.0.0.0'),
    )
    .option('--share', 'let in friends anywhere who have a link, through a Cloudflare quick tunnel (needs cloudflared)')
    .addOption(publicUrlFlag())
    .addOption(new Option('--redis <url>', 'share notices and presence with other servers').env('STANDFAST_REDIS'))
    .addOption(
      new Option('--discord-api <url>', 'post webhooks to a proxy or a mock, in place of https://discord.com/api').env(
        'STANDFAST_DISCORD_API',
      ),
    )
    .addOption(
      new Option('--log-level <level>', 'how much to log, as JSON lines on standard error')
        .env('STANDFAST_LOG_LEVEL')
        .choices(['error', 'warn', 'info'])
        .default('warn'),
    )
    .option('--no-open', 'do not open a browser')
    .option('--no-rate-limit', 'lift the limits on how fast clients may send')
    // Being the default, this command is also handed any misspelt one.
    .allowExcessArguments()
    .action((options, { args: [stray], options: flags }: Command) => {
      checkNoneSwallowed(flags);
      const commands = program.commands.map((command) => command.name());
      if (stray !== undefined) throw new InputError(noSuch('command', stray, commands));
      return serve(options);
    });
}

/** PowerShell drops the `--` of `npm start -- --host`, and npm then takes the flag for a setting of its own. */
function checkNoneSwallowed(flags: readonly Option[]): void {
  if (process.env.npm_lifecycle_event !== 'start') return;
  const lost = flags.find(
    (flag) => `npm_config_${flag.name().replace(/^no-/, '').replaceAll('-', '_')}` in process.env,
  );
  if (lost)
    throw new InputError(
      `npm kept ${lost.long} for itself. Put two dashes before the flags, and in PowerShell quote them: npm start "--" ${lost.long}`,
    );
}

async function serve(options: ServerOptions & { open: boolean; share?: boolean }): Promise<void> {
  const { startServer } = await import('../../server/server.ts');
  const { storeName } = await import('../../server/stores/open.ts');
  const server = await startServer({ ...options, onSharing: tellOf });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      // All that was acknowledged is on disk, so a database that has stopped answering need not be waited for.
      setTimeout(() => process.exit(1), LONGEST_GOODBYE_MS).unref();
      // Nor need a post that is waiting out one of Discord's limits.
      return server.close().then(() => process.exit());
    });

  const ownerLink = `${server.address}/#/owner/${server.ownerToken}`;
  console.log(
    [
      `Standfast is ready at ${server.address}`,
      `  Your own link, which lists all your games (keep it private): ${ownerLink}`,
      ...server.shared.map((address) => `  Friends can reach it at ${address}`),
      `  Games are kept in ${storeName(options)}. Ctrl+C stops the server.`,
    ].join('\n'),
  );
  if (options.share) await server.share();
  if (options.open && hasDesktop()) {
    const { default: open } = await import('open');
    await open(ownerLink).then((browser) => browser.on('error', couldNotOpen), couldNotOpen);
  }
}

function tellOf(way: Way, status: WayStatus): void {
  const friends = way === 'house' ? 'Friends in this house' : 'Friends anywhere';
  if ('addresses' in status)
    for (const address of status.addresses)
      console.log(`  ${friends} can reach it at ${address} with a link from People`);
  else if ('problem' in status) {
    const { command, page } = (status.state === 'failed' && status.installing) || {};
    console.error([`${friends} cannot reach it. ${status.problem}`, command, page].filter(Boolean).join('\n  '));
  } else
    console.error(status.state === 'off' ? `${friends} can no longer reach it.` : 'Opening a tunnel with cloudflared…');
}

function hasDesktop(): boolean {
  const { CI, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  return !CI && (process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER));
}

function couldNotOpen(): void {
  console.error('No browser could be opened. Open the link above yourself.');
}
