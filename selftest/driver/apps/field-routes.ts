/** Real editors, masks, pickers and dropdowns. Each page's button tells the site what the widget really holds. */
import { APPS, bundle } from './routes.ts';

const send = (value: string) => `<button onclick="report(${value})">Save</button>`;
const OLD = String.raw`'old line\n'.repeat(200)`;

const monaco = (editContext: boolean) => `${send('editor.getValue()')}<div id="box" style="height:200px"></div>
  <script src="/npm/monaco-editor/min/vs/loader.js"></script><script>
    require.config({ paths: { vs: '/npm/monaco-editor/min/vs' } });
    require(['vs/editor/editor.main'], () => {
      window.editor = monaco.editor.create(box, { value: ${OLD}, language: 'java', ariaLabel: 'Source', editContext: ${editContext} });
    });</script>`;

export const FIELD_APPS = {
  ...APPS,
  '/components.js': bundle('components.ts'),
  '/components': '<body><script src="/components.js"></script>',
  '/sheet': `<div id="box"></div><script src="/npm/handsontable/dist/handsontable.full.min.js"></script><script>
    sheet = new Handsontable(box, {
      data: Array.from({ length: 300 }, (_, row) => ['Item ' + row, row * 10 + 5, 'locked', ...Array(40).fill('')]),
      colHeaders: ['Item', 'Cost', 'State'], rowHeaders: true, colWidths: 90, height: 300, width: 700,
      cells: (row, column) => ({ readOnly: column === 2 }), licenseKey: 'non-commercial-and-evaluation',
    })</script>`,
  '/monaco': monaco(true),
  '/monaco-textarea': monaco(false),
  '/ace': `${send('editor.getValue()')}<div id="box" style="height:200px"></div>
    <script src="/npm/ace-builds/src-min-noconflict/ace.js"></script>
    <script>editor = ace.edit(box, { value: ${OLD}, mode: 'ace/mode/java' })</script>`,
  '/terminal': `<link rel="stylesheet" href="/npm/@xterm/xterm/css/xterm.css"><div id="box"></div>
    <script src="/npm/@xterm/xterm/lib/xterm.js"></script><script>
      const terminal = new Terminal();
      let line = '';
      terminal.open(box);
      terminal.write('$ ');
      terminal.onData((data) => {
        if (data !== '\\r') return terminal.write(data, () => undefined), (line += data);
        report(line);
        terminal.write('\\r\\ndone\\r\\n$ ');
        line = '';
      });</script>`,
  '/masks': `<input id="sum" aria-label="Amount"><input id="phone" aria-label="Phone">${send("sum.value + '|' + phone.value")}
    <script src="/npm/imask/dist/imask.min.js"></script><script>
      IMask(sum, { mask: Number, radix: ',', mapToRadix: [], thousandsSeparator: ' ', padFractionalZeros: true });
      IMask(phone, { mask: '+{1} (000) 000-0000' });</script>`,
  '/pickers': `<link rel="stylesheet" href="/npm/flatpickr/dist/flatpickr.min.css">
    <input id="from" aria-label="From"><input id="until" aria-label="Until">${send("from.value + '|' + until.value")}
    <script src="/npm/flatpickr/dist/flatpickr.min.js"></script><script>
      flatpickr(from, { defaultDate: new Date(2031, 0, 10), dateFormat: 'j M Y', maxDate: new Date(2031, 5, 20) });
      flatpickr(until, { allowInput: true, maxDate: '2031-12-31' });</script>`,
  '/tom-select': `<link rel="stylesheet" href="/npm/tom-select/dist/css/tom-select.css">
    <label for="one">Town</label><select id="one"><option value="">Choose<option value="o">Oslo<option value="r">Riga</select>
    <label for="many">Tags</label><select id="many" multiple><option selected>red<option>green<option>blue</select>
    ${send("one.value + '|' + [...many.selectedOptions].map((each) => each.value).sort()")}
    <script src="/npm/tom-select/dist/js/tom-select.complete.min.js"></script>
    <script>new TomSelect(one); new TomSelect(many, { plugins: ['remove_button'] })</script>`,
  '/selects.js': bundle('selects.ts'),
  '/selects': '<body><script src="/selects.js"></script>',
};
