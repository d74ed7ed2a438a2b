import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const PRODUCTS = [
  { name: 'Amber Kettle', about: 'Enamelled steel, 1.5 litres.', price: '$48', hue: 32 },
  { name: 'Moss Teapot', about: 'Stoneware with a fine strainer.', price: '$36', hue: 140 },
  { name: 'Harbour Mug', about: 'Keeps coffee warm for an hour.', price: '$14', hue: 205 },
];

function AddButton({ onAdd }) {
  return <button onClick={onAdd}>Add to cart</button>;
}

function PriceFormat({ price }) {
  return <b className="price">{price}</b>;
}

function ProductCard({ product, onAdd }) {
  return (
    <article className="card" style={{ '--hue': product.hue }}>
      <div className="photo" />
      <h2>{product.name}</h2>
      <p>{product.about}</p>
      <footer>
        <PriceFormat price={product.price} />
        <AddButton onAdd={onAdd} />
      </footer>
    </article>
  );
}

function Shop() {
  const [cart, setCart] = useState([]);
  const add = ({ name }) => {
    setCart([...cart, name]);
    window.report(`added ${name}`);
  };
  return (
    <main>
      <nav>
        <strong>Hearth &amp; Home</strong>
        <a href="#cart">Cart ({cart.length})</a>
      </nav>
      <h1>Made for slow mornings</h1>
      <p className="lead">Small-batch kitchenware, shiped free within two days.</p>
      <section>
        {PRODUCTS.map((product) => (
          <ProductCard key={product.name} product={product} onAdd={() => add(product)} />
        ))}
      </section>
    </main>
  );
}

createRoot(document.querySelector('#app')).render(<Shop />);
