import { startRecording } from '@szkrabok/recording';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, site, driver } = await setUpAgent({
  '/login': `<form onsubmit="event.preventDefault(); this.outerHTML = '<p role=status>Welcome back</p>'">
    <label>User <input></label><label>Password <input type="password"></label><button>Log in</button></form>`,
});

const named = (query) => ({ frames: [], parts: [{ query }] });
const essence = (steps) => steps.map(({ action: { kind }, gestures, effects }) => ({ kind, gestures, effects }));

test("an agent's and a person's login are the same steps, with the password as a variable", async () => {
  await agent.call('nav_goto', { url: site.url('/login') });
  await agent.call('interact_type', { target: 'textbox "User"', text: 'ada' });
  await agent.call('interact_type', { target: '[type=password]', text: 'open-sesame-7' });
  await agent.call('interact_click', { target: 'button "Log in"' });
  const agents = driver.client('agent').history.save().steps;
  expect(agents).toMatchObject([
    { action: { kind: 'goto', url: site.url('/login') } },
    { action: { kind: 'type', target: 'textbox "User"' }, gestures: [{ kind: 'fill', value: 'ada' }] },
    { gestures: [{ kind: 'fill', value: [{ secret: 'TEST_PASSWORD' }] }] },
    {
      action: { kind: 'click', target: 'button "Log in"' },
      gestures: [{ kind: 'click', on: named({ by: 'role', role: 'button', name: 'Log in' }) }],
      effects: [
        { kind: 'text', text: 'Welcome back' },
        { kind: 'element', visible: false },
      ],
    },
  ]);

  const page = await agent.page();
  await page.reload();
  const recorder = await startRecording(await driver.open('default'), () => {});
  await recorder.ready;
  await page.getByLabel('User').pressSequentially('ada');
  await page.getByLabel('Password').pressSequentially('open-sesame-7');
  await page.getByRole('button').click();
  await expect.poll(() => recorder.history.steps.length).toBe(4);
  await recorder.stop();
  expect(essence(recorder.history.steps)).toEqual(essence(agents));
});
