let clicks = 0;

addEventListener('click', async ({ target }) => {
  const { count, add } = target.dataset;
  if (count) document.querySelector('[role=status]').textContent = `${count} ${++clicks}`;
  if (add) {
    await fetch(`/cart?item=${add}`);
    document.querySelector('#cart').textContent = `Cart (${++clicks})`;
  }
});

window.SwaggerUIBundle?.({ dom_id: '#swagger', url: '/openapi.json', validatorUrl: null });
