import type { TargetedSubmitEvent, VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { messages } from './messages.ts';

/** Makes an SMS arrive on the handset. The browser checks each field against the limits of `smsSchema`. */
export function MessageForm(): VNode {
  const { session } = useApp();
  const t = messages().network.deliver;
  const deliver = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const [sender, port, payload] = ['sender', 'port', 'text'].map((name) => `${fields.get(name)}`);
    session.send({ kind: 'sms', sender, port: Number(port), payload });
  };
  return (
    <form class="message-form" aria-label={t.title} onSubmit={deliver}>
      <label>
        {t.from}
        <input type="tel" name="sender" defaultValue="+12025550199" pattern="\+?\d{1,40}" required />
      </label>
      <label>
        {t.port}
        <input type="number" name="port" defaultValue="5000" min={0} max={65535} required />
      </label>
      <label>
        {t.text}
        <input type="text" name="text" maxLength={1600} autocomplete="off" />
      </label>
      <button type="submit" class="button">
        {t.title}
      </button>
    </form>
  );
}
