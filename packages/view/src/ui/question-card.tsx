/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ShownQuestion } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';

export function QuestionCard({
  connection,
  question,
}: {
  connection: Connection;
  question: ShownQuestion;
}): JSX.Element {
  const { id, text, from, tab } = question;
  const { state } = connection.model;
  const field = useRef<HTMLInputElement>(null);
  const answer = (done: boolean): void =>
    connection.send({ type: 'answer', id, done, words: field.current?.value ?? '' });
  const isElsewhere = tab !== state?.shown && state?.tabs.some((each) => each.id === tab);
  return (
    <section class="question" aria-label="Question">
      <div role="alert">
        <h2>{from} asks</h2>
        <p dir="auto">{text}</p>
      </div>
      <form class="reply" onSubmit={(event) => (event.preventDefault(), answer(true))}>
        <input
          ref={field}
          aria-label="Your message"
          placeholder="Message"
          maxLength={2000}
          dir="auto"
          enterkeyhint="done"
        />
        {tab && isElsewhere && (
          <button type="button" onClick={() => connection.send({ type: 'show', tab })}>
            Show its tab
          </button>
        )}
        <button type="button" onClick={() => answer(false)}>
          Decline
        </button>
        <button class="primary">Done</button>
      </form>
    </section>
  );
}
