/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ShownTab, State } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';
import { IconButton } from './icons.tsx';
import { focusPage } from './picture.tsx';

export const isBlank = ({ url }: ShownTab): boolean => /^(about:blank|chrome:\/\/new-?tab.*|)$/.test(url);

const titleOf = (tab: ShownTab): string => (isBlank(tab) ? 'New tab' : tab.title || tab.url);

export function TabStrip({ connection, state }: { connection: Connection; state: State }): JSX.Element {
  useLayoutEffect(
    () => document.querySelector('.tab.shown')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [state.shown],
  );
  function openTab(): void {
    connection.send({ type: 'newTab' });
    document.querySelector<HTMLElement>('.address')?.focus();
  }
  return (
    <nav class="tabs" aria-label="Tabs">
      <ul>
        {state.tabs.map((tab) => (
          <li key={tab.id} class={`tab ${tab.id === state.shown ? 'shown' : ''}`}>
            <button
              title={tab.url}
              aria-current={tab.id === state.shown}
              onClick={() => connection.send({ type: 'show', tab: tab.id })}
            >
              {tab.waits && <i class="dot waits" role="img" aria-label="Waits for an answer" />}
              <span class="title" dir="auto">
                {titleOf(tab)}
              </span>
              {tab.drivers.length > 0 && <span class="driver">{tab.drivers.join(', ')}</span>}
            </button>
            <IconButton
              name="close"
              label={`Close ${titleOf(tab)}`}
              onClick={() => connection.send({ type: 'closeTab', tab: tab.id })}
            />
          </li>
        ))}
      </ul>
      <IconButton name="add" label="Open a tab" onClick={openTab} />
    </nav>
  );
}

export function AddressBar({ connection, tab }: { connection: Connection; tab: ShownTab | undefined }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const { enlarged } = connection.model;
  const button = (name: 'back' | 'forward' | 'reload', label: string): JSX.Element => (
    <IconButton name={name} label={label} disabled={!tab} onClick={() => connection.send({ type: name })} />
  );
  function go(event: Event): void {
    event.preventDefault();
    const url = typed ?? tab?.url;
    if (url?.trim()) connection.send({ type: 'go', url });
    focusPage();
  }
  return (
    <form class={`address-bar ${tab?.loading ? 'loading' : ''}`} onSubmit={go}>
      {button('back', 'Back')}
      {button('forward', 'Forward')}
      {button('reload', 'Reload')}
      <input
        class="address"
        aria-label="Address"
        placeholder="Type an address"
        inputMode="url"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={typed ?? (tab && !isBlank(tab) ? tab.url : '')}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
      />
      <IconButton
        name={enlarged ? 'shrink' : 'enlarge'}
        label={enlarged ? 'Show the whole page' : 'Enlarge the page'}
        onClick={() => connection.set({ enlarged: !enlarged })}
      />
      <IconButton name="keyboard" label="Show the keyboard" onClick={focusPage} />
    </form>
  );
}
