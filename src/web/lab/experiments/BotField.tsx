import type { ReactNode } from 'react';
import { BOT_NAMES, type BotName } from '../../../engine/bot.ts';
import { capitalised } from '../../../engine/text/words.ts';
import { Segmented } from '../../kit/controls.tsx';

export function BotField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: BotName;
  onChange(bot: BotName): void;
}): ReactNode {
  return (
    <Segmented
      label={label}
      value={value}
      onChange={onChange}
      options={BOT_NAMES.map((bot) => ({ value: bot, label: capitalised(bot) }))}
    />
  );
}
