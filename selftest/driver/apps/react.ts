import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Order() {
  const [order, setOrder] = useState({ name: '', day: '', heat: '0', gift: false, extras: [], likes: 0 });
  const bind = (key, read = (field) => field.value) => ({
    [key === 'gift' ? 'checked' : 'value']: order[key],
    onChange: ({ target }) => setOrder({ ...order, [key]: read(target) }),
  });
  const chosen = (select) => [...select.selectedOptions].map(({ value }) => value);
  return h(
    'form',
    null,
    h('label', null, 'Name', h('input', bind('name'))),
    h('label', null, 'Day', h('input', { type: 'date', ...bind('day') })),
    h('label', null, 'Heat', h('input', { type: 'range', ...bind('heat') })),
    h('label', null, 'Gift', h('input', { type: 'checkbox', ...bind('gift', (box) => box.checked) })),
    h('label', null, 'Frozen', h('input', { value: 'ice', onChange() {} })),
    h(
      'select',
      { multiple: true, 'aria-label': 'Extras', ...bind('extras', chosen) },
      ['Milk', 'Sugar', 'Lemon'].map((extra) => h('option', { key: extra }, extra)),
    ),
    h('div', { onClick: () => setOrder({ ...order, likes: order.likes + 1 }) }, 'Like'),
    h('pre', null, JSON.stringify(order)),
  );
}

createRoot(document.body.appendChild(document.createElement('main'))).render(h(Order));
