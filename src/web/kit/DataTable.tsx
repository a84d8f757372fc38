import type { ReactNode } from 'react';

/** A table whose first row is its header. */
export function DataTable({ rows: [head = [], ...rows] }: { rows: (string | number)[][] }): ReactNode {
  return (
    <table className="data-table">
      <thead>
        <tr>
          {[...head.entries()].map(([column, cell]) => (
            <th key={column}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {[...row.entries()].map(([column, cell]) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
