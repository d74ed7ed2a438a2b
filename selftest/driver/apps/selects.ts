import { DatePicker, InputNumber, Modal, Select } from 'antd';
import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';
import ReactSelect from 'react-select';

const optionsOf = (labels) => labels.map((label) => ({ label, value: label.toLowerCase() }));
const towns = optionsOf(['Oslo', 'Riga', 'Bern', 'Graz', 'Lyon']);
const rooms = optionsOf(Array.from({ length: 300 }, (_, n) => `Room ${n}`));

function Booking() {
  const [order, setOrder] = useState({ stops: ['riga'] });
  const [late, setLate] = useState([]);
  const set = (key) => (value) => setOrder((old) => ({ ...old, [key]: value }));
  const ant = (name, props) =>
    h(
      'div',
      null,
      h(Select, { 'aria-label': name, style: { width: 260 }, onChange: set(name.toLowerCase()), ...props }),
    );
  const fields = [
    ant('City', { options: towns, placeholder: 'Choose' }),
    ant('Stops', { options: towns, mode: 'multiple', value: order.stops }),
    ant('Room', { options: rooms }),
    ant('Suite', { options: rooms, showSearch: true }),
    ant('Late', { options: late, onOpenChange: () => setTimeout(() => setLate(towns), 500) }),
    ant('Fixed', { options: towns, value: 'oslo', onChange() {} }),
    h(ReactSelect, { 'aria-label': 'Home', options: towns, onChange: ({ value }) => set('home')(value) }),
    h(ReactSelect, {
      'aria-label': 'Visited',
      options: towns,
      isMulti: true,
      isSearchable: false,
      onChange: (all) => set('visited')(all.map(({ value }) => value)),
    }),
    h(InputNumber, { 'aria-label': 'Seats', max: 10, onChange: set('seats') }),
    h(DatePicker, { 'aria-label': 'Day', onChange: (_, day) => set('day')(day) }),
    h('button', { onClick: () => window.report(JSON.stringify(order)) }, 'Book'),
  ];
  const [open, setOpen] = useState(true);
  return location.search
    ? h(Modal, { open, title: 'Booking', footer: null, onCancel: () => setOpen(false) }, ...fields)
    : h('div', null, ...fields);
}

createRoot(document.body.appendChild(document.createElement('main'))).render(h(Booking));
