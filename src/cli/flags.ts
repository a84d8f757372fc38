import { type Command, InvalidArgumentError, Option } from 'commander';

/** A parser for a flag that takes a whole number. */
export function whole(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^[+-]?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function withStoreFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--data <dir>', 'the folder that games are kept in (default: your data folder)').env('STANDFAST_DATA'),
    )
    .addOption(new Option('--database <url>', 'keep games in PostgreSQL instead').env('STANDFAST_DATABASE'));
}

export function publicUrlFlag(): Option {
  return new Option('--public-url <url>', 'the address of a tunnel or proxy in front of the server').env(
    'STANDFAST_PUBLIC_URL',
  );
}
