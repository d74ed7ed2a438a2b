import type { Order } from './orders.ts';

// A compiler drops these types, so that its lines differ from this file's.
interface Parcel {
  order: number;
  city: string;
}

type Addressed = Required<Order>;

function parcelFor(order: Order): Parcel {
  const { id } = order;
  const city = (order as Addressed).address.city; // planted: throw
  return { order: id, city };
}

export function syncOrders(orders: Order[]): Parcel[] {
  return orders.map(parcelFor);
}

export function loadRates(): Promise<Response> {
  return fetch('/rates.json'); // planted: request
}
