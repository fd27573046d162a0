import type { ReactNode } from 'react';
import { briefFloat, valueText } from '../../inspect/numbers.ts';
import type { VertexTable } from '../../inspect/vertex-capture.ts';
import { count } from '../../sketch/limits.ts';
import { useInspect } from './state.ts';

function summary({ total, run, clipped, rows }: VertexTable): string {
  const of = run < total ? `the first ${count(run)} vertices` : `${count(total)} vertices`;
  const listed = rows.length < total ? ` The first ${rows.length} are listed.` : '';
  if (clipped === 0)
    return `All ${run < total ? 'of ' : ''}${of} are inside the clip volume.${listed}`;
  const verb = clipped === 1 ? 'is' : 'are';
  return `${count(clipped)} of ${of} ${verb} outside the clip volume, where x, y and z run from −w to w.${listed}`;
}

export function VerticesPage(): ReactNode {
  const table = useInspect((state) => state.vertices);
  if (!table?.total) {
    return (
      <div className="empty">
        <strong>No vertices yet</strong>
        <p>
          {table
            ? 'Add some in the Geometry panel, or give each Repeat step at least one copy.'
            : 'They show once the sketch runs. If it does not, see Problems, under the code.'}
        </p>
      </div>
    );
  }
  return (
    <div className="captured" tabIndex={0} role="region" aria-label="Table of vertices">
      <p className={table.clipped === table.run ? 'fault' : 'caption'}>{summary(table)}</p>
      <table>
        <thead>
          <tr>
            <th>Vertex</th>
            {table.columns.map(({ name }) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ values, clipped }, vertex) => (
            <tr key={vertex} className={clipped ? 'clipped' : undefined}>
              <th>
                {vertex}
                {clipped && ' outside'}
              </th>
              {table.columns.map(({ name, shape }, at) => (
                <td key={name}>{valueText(values[at], shape, briefFloat)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
