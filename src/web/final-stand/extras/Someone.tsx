import type { ReactNode } from 'react';
import { Segmented } from '../../kit/controls.tsx';
import { nameOf, useTable } from '../handle.ts';

interface SomeoneProps {
  label: string;
  /** Fighters or seats. */
  among: readonly string[];
  value: string;
  onChange(id: string): void;
}

/** Asks which, if there is more than one. */
export function Someone({ label, among, value, onChange }: SomeoneProps): ReactNode {
  const { view } = useTable();
  const options = among.map((id) => ({ value: id, label: nameOf(view, id) }));
  return among.length > 1 && <Segmented label={label} value={value} options={options} onChange={onChange} />;
}
