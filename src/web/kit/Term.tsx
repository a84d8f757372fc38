import { createContext, type ReactNode, use } from 'react';
import type { RuleEntry } from '../../engine/narration.ts';
import { bare } from '../../engine/text/words.ts';
import { useTooltip } from './Tooltip.tsx';

/** The rules reference of the game on screen. */
export const Reference = createContext<readonly RuleEntry[]>([]);

/** The entry with this id or title. */
export function useRule(rule: string): RuleEntry | undefined {
  const reference = use(Reference);
  const wanted = bare(rule);
  return reference.find(({ id }) => id === rule) ?? reference.find(({ title }) => bare(title) === wanted);
}

/** A rule's name, with its text in a tooltip that works by touch too. It is a button, so never put it inside one. */
export function Term({ rule, children }: { rule: string; children?: ReactNode }): ReactNode {
  const entry = useRule(rule);
  const tooltip = useTooltip(
    entry && (
      <>
        <strong>{entry.title}.</strong> {entry.text}
      </>
    ),
  );
  if (!entry) return children ?? rule;
  return (
    <>
      <button type="button" className="term" {...tooltip.anchor} onClick={tooltip.show}>
        {children ?? entry.title}
      </button>
      {tooltip.bubble}
    </>
  );
}
