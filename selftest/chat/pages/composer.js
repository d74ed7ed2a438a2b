// A chat page with a ProseMirror composer, in which Enter sends. A thread gets an address, and its history loads late.
import { baseKeymap } from 'prosemirror-commands';
import { keymap } from 'prosemirror-keymap';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';

const [log, stop] = [document.querySelector('#log'), document.querySelector('#stop')];
const threadId = () => location.pathname.split('/')[2];
const blank = () => EditorState.create({ schema, plugins: [keymap({ Enter: submit }), keymap(baseKeymap)] });
const view = new EditorView(document.querySelector('#composer'), { state: blank() });

function add(className, textContent) {
  return log.appendChild(Object.assign(document.createElement('p'), { className, textContent }));
}

function submit({ doc }) {
  void ask(doc.textBetween(0, doc.content.size, '\n', '\n')).finally(() => (stop.hidden = true));
  view.updateState(blank());
  return true;
}

async function ask(text) {
  if (!threadId()) history.pushState(null, '', `/composer/${crypto.randomUUID()}`);
  add('mine', text);
  stop.hidden = false;
  const response = await fetch('/say', {
    method: 'POST',
    body: JSON.stringify({ thread: threadId(), messages: [{ text }] }),
  });
  const reply = add('theirs', '');
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream()))
    for (const [, data] of chunk.matchAll(/^data: (.*)$/gm)) reply.textContent += JSON.parse(data).text;
}

if (threadId()) {
  fetch(`/history?thread=${threadId()}`)
    .then((response) => response.json())
    .then((turns) => turns.forEach(({ prompt, answer }) => [add('mine', prompt), add('theirs', answer)]));
}
