import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { identityOf, type PhoneIdentity } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { PHONE_ID } from '../model/phone-id.ts';
import type { Friend, FriendStep } from './friend.ts';
import { friendMessages } from './friend-messages.ts';

/** It is not stored, so that no visit contacts a server that the user did not name in it. */
const stun = signal('');

/** Closing the dialog leaves an invitation or a link as it is. */
export function FriendDialog({ friend }: { friend: Friend }): VNode {
  const { dialog } = useApp();
  const step = friend.step.value;
  const problem = friend.problem.value;
  const t = friendMessages();
  return (
    <Dialog title={t.title} class="friend" isPlain onClose={() => (dialog.value = null)}>
      {step.kind === 'idle' && <Start friend={friend} />}
      {'text' in step && <Outgoing step={step} />}
      {step.kind === 'invited' && (
        <Incoming label={t.pasteReply} action={t.connect} onText={(text) => friend.accept(text)} />
      )}
      {step.kind === 'replied' && <p role="status">{t.waiting}</p>}
      {(step.kind === 'preparing' || step.kind === 'connecting') && <p role="status">{t[step.kind]}</p>}
      {step.kind === 'linked' && (
        <>
          <p role="status">
            <strong>{t.linked(step.peer.name)}</strong>
          </p>
          <p>{t.numbers(describe(identityOf(PHONE_ID)), describe(step.peer))}</p>
          <p class="hint">{t.rules}</p>
        </>
      )}
      {problem && (
        <p key={problem} class="problem" role="alert" ref={reveal}>
          {t.problems[problem]}
        </p>
      )}
      {step.kind !== 'idle' && (
        <div class="choices">
          <Button onClick={() => friend.end()}>{step.kind === 'linked' ? t.unlink : t.cancel}</Button>
        </div>
      )}
    </Dialog>
  );
}

function describe({ name, number }: PhoneIdentity): string {
  return `${name} (${number})`;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function Start({ friend }: { friend: Friend }): VNode {
  const t = friendMessages();
  return (
    <>
      {/* Otherwise the first field would have the focus, and a phone's keyboard would cover this. */}
      <p tabIndex={-1} autofocus>
        {t.how}
      </p>
      <p class="hint">{t.where}</p>
      <p class="hint">{t.reveals}</p>
      <label>
        {t.stun}
        <input
          type="text"
          autocapitalize="off"
          spellcheck={false}
          value={stun}
          onInput={({ currentTarget }) => (stun.value = currentTarget.value)}
        />
        <span class="hint">{t.stunHint}</span>
      </label>
      <Button variant="primary" onClick={() => friend.invite(stun.value)}>
        {t.invite}
      </Button>
      <Incoming label={t.pasteInvite} action={t.reply} onText={(text) => friend.reply(text, stun.value)} />
    </>
  );
}

function Outgoing({ step }: { step: Extract<FriendStep, { text: string }> }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const isCopied = useSignal(false);
  const t = friendMessages();
  const addresses = new Set(step.addresses.map((host) => (host.endsWith('.local') ? t.hiddenAddress : host)));
  // Where the browser has no clipboard for the page, the text is left selected.
  const copy = () => {
    field.current?.select();
    navigator.clipboard?.writeText(step.text).then(() => (isCopied.value = true), console.warn);
  };
  return (
    <>
      <label>
        {t[step.kind]}
        <textarea ref={field} readOnly rows={4} value={step.text} onFocus={() => field.current?.select()} />
      </label>
      <p class="hint">{t.addresses([...addresses].join(', '))}</p>
      <Button variant="primary" onClick={copy}>
        {isCopied.value ? t.copied : t.copy}
      </Button>
    </>
  );
}

function Incoming({ label, action, onText }: { label: string; action: string; onText(text: string): void }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <label>
        {label}
        <textarea ref={field} rows={2} autocapitalize="off" spellcheck={false} />
      </label>
      <Button onClick={() => onText(field.current?.value ?? '')}>{action}</Button>
    </>
  );
}
