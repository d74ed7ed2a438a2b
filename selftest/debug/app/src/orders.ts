export interface Order {
  id: number;
  customer: string;
  total: number;
  address?: { city: string };
}

export const ORDERS: Order[] = Array.from({ length: 12 }, (_, index) => ({
  id: index + 1,
  customer: `Customer ${index + 1}`,
  total: 20 + ((index * 37) % 90),
  address: index === 7 ? undefined : { city: 'Gdynia' },
}));
