/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ShownTab } from '../wire/to-viewer.ts';
import { ApprovalCard } from './approval-card.tsx';
import { AddressBar, isBlank, TabStrip } from './browser-bars.tsx';
import type { Connection } from './connection.ts';
import { CopySheet } from './copy-sheet.tsx';
import { Header } from './header.tsx';
import { LEAVE_KEY } from './keyboard.ts';
import { PickerSheet } from './picker-sheet.tsx';
import { Picture } from './picture.tsx';
import { PromptSheet } from './prompt-sheet.tsx';
import { QuestionCard } from './question-card.tsx';
import { Side } from './side.tsx';

const Message = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <div class="message">
    <h2>{title}</h2>
    {children}
  </div>
);

/** The message to show when there is no page to display. */
function messageFor(connection: Connection, tab: ShownTab | undefined): JSX.Element | undefined {
  const { state, lost } = connection.model;
  const button = (type: 'open' | 'newTab' | 'reload', label: string): JSX.Element => (
    <button class="primary" onClick={() => connection.send({ type })}>
      {label}
    </button>
  );
  if (lost && state?.open === false)
    return (
      <Message title={`Profile ${state.profile} is closed`}>
        <p>
          Its logins are kept, and this view has ended. For a new one, run <code>szkrabok view</code>.
        </p>
      </Message>
    );
  if (lost)
    return (
      <Message title="The connection is lost">
        <p>
          Trying to reconnect. If the view was stopped, run <code>szkrabok view</code> and open the address that it
          prints.
        </p>
      </Message>
    );
  if (!state) return undefined;
  if (!state.open)
    return (
      <Message title={`Profile ${state.profile} is closed`}>
        <p>Its logins are kept. It will show here as soon as something opens it.</p>
        {state.canOpen && button('open', 'Open it')}
      </Message>
    );
  if (!tab) return <Message title="No tab is open">{button('newTab', 'New tab')}</Message>;
  if (tab.crashed) return <Message title="This page has crashed">{button('reload', 'Load it again')}</Message>;
  return undefined;
}

export function App({ connection }: { connection: Connection }): JSX.Element {
  const [{ state, lost, picker, uncopied, note, approvals }, setModel] = useState(connection.model);
  connection.onChange = () => setModel(connection.model);
  const tab = state?.tabs.find(({ id }) => id === state.shown);
  const questions = lost ? [] : (state?.questions ?? []);
  const isAsked = questions.length + approvals.length > 0 || state?.others.some(({ waits }) => waits);
  const title = `${isAsked ? 'Question · ' : ''}${state ? `${state.profile} · ` : ''}szkrabok`;
  useLayoutEffect(() => void (document.title = title), [title]);
  const prompt = lost ? undefined : state?.prompt;
  const [first] = approvals;
  const approval = first && <ApprovalCard key={first.id} connection={connection} approval={first} />;
  if (connection.approvalsOnly)
    return (
      <main class="alone">
        {approval}
        <p role="status" hidden={!note}>
          {note}
        </p>
      </main>
    );
  return (
    <>
      <Header connection={connection} />
      <main class={!lost && state?.control === 'you' ? 'yours' : ''}>
        {approval}
        {questions.map((question) => (
          <QuestionCard key={question.id} connection={connection} question={question} />
        ))}
        <div class="browser">
          {state?.open && (
            <div inert={lost}>
              <TabStrip connection={connection} state={state} />
              <AddressBar connection={connection} tab={tab} />
            </div>
          )}
          <div class={`stage ${connection.model.enlarged ? 'enlarged' : ''}`}>
            <Picture connection={connection} />
            {messageFor(connection, tab)}
            {tab && isBlank(tab) && tab.title === 'about:blank' && (
              <p class="blank">This tab is blank. Type an address above.</p>
            )}
            {prompt ? (
              <PromptSheet key={prompt.id} connection={connection} prompt={prompt} />
            ) : picker ? (
              <PickerSheet key={`picker ${picker.id}`} connection={connection} picker={picker} />
            ) : (
              uncopied && <CopySheet connection={connection} text={uncopied} />
            )}
            <p class="hint">Your keys go to the page. {LEAVE_KEY} leaves it.</p>
            <p class="note" role="status" hidden={!note}>
              {note}
            </p>
          </div>
        </div>
      </main>
      <Side connection={connection} />
    </>
  );
}
