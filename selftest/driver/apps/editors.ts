import { basicSetup, EditorView as CodeView } from 'codemirror';
import { baseKeymap } from 'prosemirror-commands';
import { keymap } from 'prosemirror-keymap';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView as ProseView } from 'prosemirror-view';

const paragraph = (text) => schema.node('paragraph', null, schema.text(text));
const prose = new ProseView(document.body, {
  state: EditorState.create({
    doc: schema.node('doc', null, ['Old draft', 'In two parts'].map(paragraph)),
    plugins: [keymap(baseKeymap)],
  }),
  attributes: { role: 'textbox', 'aria-label': 'Letter', style: 'white-space: pre-wrap' },
});
const code = new CodeView({
  parent: document.body,
  // So long that only a part of it is ever in the DOM.
  doc: 'old line\n'.repeat(3000),
  extensions: [
    basicSetup,
    CodeView.contentAttributes.of({ 'aria-label': 'Source' }),
    CodeView.theme({ '&': { height: '200px' } }),
  ],
});

Object.assign(window, {
  letter: () => prose.state.doc.textBetween(0, prose.state.doc.content.size, '\n', '\n'),
  source: () => code.state.doc.toString(),
});
