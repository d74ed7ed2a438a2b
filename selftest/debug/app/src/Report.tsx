import { useLayoutEffect, useRef } from 'react';
import type { Order } from './orders.ts';

interface Props {
  orders: Order[];
}

// planted: slow, on the next line
function forecast(order: Order): number {
  let value = order.total;
  for (let step = 0; step < 4_000_000; step++) value = (value * 31 + step) % 1_000_003;
  return value;
}

function growBar(bar: HTMLElement): void {
  for (let width = 0; width < 600; width++) {
    bar.style.width = `${width}px`;
    bar.dataset.width = String(bar.offsetWidth); // planted: layout
  }
}

export function Report({ orders }: Props) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => growBar(bar.current as HTMLElement), []);
  return (
    <section aria-label="Report">
      <p>Forecast: {orders.map(forecast).reduce((sum, each) => sum + each) + forecast(orders[0] as Order)}</p>
      <div className="bar" ref={bar} />
    </section>
  );
}
