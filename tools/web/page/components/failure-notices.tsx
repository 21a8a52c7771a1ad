import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { excerptOf, explain, titleOf } from '../model/fault-messages.ts';
import { liveProblem } from '../model/live-problem.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
import { FaultActions } from './fault-actions.tsx';

const messages = defineMessages({ dismiss: 'Dismiss' }, { 'zh-CN': { dismiss: '知道了' } });

/**
 * Says why the game has failed, and what is wrong under `jamjar dev`. These notices take room from the handset and
 * never lie on it, because a game that seems to have stalled may only be waiting for a key.
 */
export function FailureNotices(): VNode {
  const { status, eventLog } = useApp().session;
  const { fault } = status.value;
  // A notice that was dismissed must show again for the next launch.
  const launch = eventLog.lifecycle.value.at(0)?.id;
  const problem = liveProblem.value;
  return (
    <div class="failures">
      {problem && (
        <Failure key={JSON.stringify(problem)} title={problem.title} text={problem.text} code={problem.code} />
      )}
      {fault && (
        <Failure
          key={`${launch} ${fault.symptom}`}
          title={titleOf(fault)}
          text={explain(fault)}
          code={excerptOf(fault)}
        >
          <FaultActions fault={fault} />
        </Failure>
      )}
    </div>
  );
}

interface FailureProps {
  title: string;
  text?: string;
  code?: readonly string[];
  children?: ComponentChildren;
}

function Failure({ title, text, code = [], children }: FailureProps): VNode | null {
  const isDismissed = useSignal(false);
  if (isDismissed.value) return null;
  return (
    <div class="notice bad" role="alert">
      <div>
        <strong>{title}</strong>
        {text && <p>{text}</p>}
        {code.map((line, index) => (
          <code key={index}>{line}</code>
        ))}
        {children}
      </div>
      <Button icon="close" variant="bare" aria-label={messages().dismiss} onClick={() => (isDismissed.value = true)} />
    </div>
  );
}
