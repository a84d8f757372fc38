import { type Command, Option } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { noSuch } from '../../engine/text/words.ts';
import type { ServerOptions } from '../../server/server.ts';
import { publicUrlFlag, whole, withStoreFlags } from '../flags.ts';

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
    .addOption(publicUrlFlag())
    .addOption(new Option('--redis <url>', 'share notices and presence with other servers').env('STANDFAST_REDIS'))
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
    .action((options, { args: [stray] }: Command) => {
      const commands = program.commands.map((command) => command.name());
      if (stray !== undefined) throw new InputError(noSuch('command', stray, commands));
      return serve(options);
    });
}

async function serve(options: ServerOptions & { open: boolean }): Promise<void> {
  const { startServer } = await import('../../server/server.ts');
  const { storeName } = await import('../../server/stores/open.ts');
  const server = await startServer(options);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());

  const ownerLink = `${server.address}/#/owner/${server.ownerToken}`;
  console.log(
    [
      `Standfast is ready at ${server.address}`,
      `  Your own link, which lists all your games (keep it private): ${ownerLink}`,
      ...server.shared.map((address) => `  Friends can reach it at ${address}`),
      `  Games are kept in ${storeName(options)}. Ctrl+C stops the server.`,
    ].join('\n'),
  );
  if (options.open && hasDesktop()) {
    const { default: open } = await import('open');
    await open(ownerLink).then((browser) => browser.on('error', couldNotOpen), couldNotOpen);
  }
}

function hasDesktop(): boolean {
  const { CI, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  return !CI && (process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER));
}

function couldNotOpen(): void {
  console.error('No browser could be opened. Open the link above yourself.');
}
