import { CircleCheck, CircleX, Lightbulb, ScrollText, TriangleAlert, Wrench } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { Lines } from '../../glsl/lines.ts';
import type { SourceProblem } from '../../language/locate.ts';
import type { SourceName } from '../../sketch/sources.ts';
import { applyFix, reveal } from '../editing.ts';
import { useProblems } from '../problems.ts';
import { player } from '../started.ts';
import { Button } from '../widgets/button.tsx';
import { Popover } from '../widgets/popover.tsx';
import { DialectMenu } from './dialect.tsx';

const icons = { error: CircleX, warning: TriangleAlert, hint: Lightbulb };

export function ProblemList(): ReactNode {
  const { problems, sources } = useProblems();
  const located = useMemo(() => {
    const lines: Partial<Record<SourceName, Lines>> = {};
    return problems.map((problem) => {
      const { source, start } = problem;
      return { problem, ...(lines[source] ??= new Lines(sources[source]!)).position(start) };
    });
  }, [problems, sources]);

  return (
    <section className="problems">
      <header>
        <h2>Problems</h2>
        {problems.length === 0 ? (
          <span className="row none">
            <CircleCheck className="good" aria-hidden /> None
          </span>
        ) : (
          <span className="none">{problems.length}</span>
        )}
        <span className="spacer" />
        <DialectMenu />
        <CompilerLog />
      </header>
      <ul aria-label="Problems">
        {located.map(({ problem, line, column }, index) => (
          <Item key={index} problem={problem} place={`${problem.source}:${line}:${column}`} />
        ))}
      </ul>
      {problems.length === 0 && <p className="hush">Mistakes are explained here as you type.</p>}
    </section>
  );
}

function Item({ problem, place }: { problem: SourceProblem; place: string }): ReactNode {
  const { severity, message, fixes } = problem;
  const Icon = icons[severity];
  return (
    <li className={severity}>
      <button type="button" className="jump" onClick={() => reveal(problem)}>
        <Icon aria-hidden />
        <span>
          <span className="place">
            {place} {severity}
          </span>{' '}
          {message}
        </span>
      </button>
      <span className="fixes">
        {fixes.map((fix) => (
          // The title is drawn by the style sheet, so that the item's text is the problem alone.
          <button
            key={fix.title}
            type="button"
            className="fix outlined"
            aria-label={`Fix: ${fix.title}`}
            data-title={fix.title}
            onClick={() => applyFix(fix)}
          >
            <Wrench aria-hidden />
          </button>
        ))}
      </span>
    </li>
  );
}

function CompilerLog(): ReactNode {
  const log = useStore(player.state, ({ verdict }) => verdict?.log);
  return (
    <>
      <Button id="log-button" icon={ScrollText} label="Compiler log" popoverTarget="log" />
      <Popover id="log">
        <strong>The browser’s own words</strong>
        {log ? <pre tabIndex={0}>{log}</pre> : <p>The compiler had nothing to say.</p>}
      </Popover>
    </>
  );
}
