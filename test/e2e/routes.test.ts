import { expect, test } from 'vitest';
import { unpack } from '../../app/browser/wire.ts';
import { octile, sharedWindow, textMap, type User } from './user.ts';

/** The page's requests for routes wait for this. */
const line = { open: Promise.resolve() };
const start = sharedWindow({
  beforeLoad: (page) =>
    page.routeWebSocket(/socket$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage(async (message) => {
        if ((unpack(message as Buffer) as { name: string }).name === 'plan') await line.open;
        server.send(message);
      });
    }),
});

async function deleteRow(user: User, field: string, button: string) {
  await user.labelled(field).hover();
  await user.button(button).click();
}

test('an old cost is not called the cheapest while the new one is awaited', async () => {
  const user = await start('S........E\n..........\n..........');
  const badge = () => user.page.locator('.summary .badge').textContent();
  await user.seesCost(9);
  expect(await badge()).toBe('Cheapest');
  const { promise, resolve } = Promise.withResolvers<void>();
  line.open = promise;
  await user.paintWall([3, 0], [3, 1]);
  await expect.poll(badge).toBe('Updating…');
  resolve();
  await user.seesCost(5 + 4 * Math.SQRT2);
  expect(await badge()).toBe('Cheapest');
});

test('the weight, clearance and corner fields each reach the search', async () => {
  const user = await start(
    ['.......', '.......', '.......', 'S..#..E', '.......', '.......', '.......', '.......'].join('\n'),
  );
  await user.seesCost(4 + 2 * Math.SQRT2);
  await user.labelled('Search algorithm').selectOption({ label: 'A*' });
  await user.type('Weight', '2');
  await user.sees('Not proven cheapest');
  await user.type('Weight', '1');
  await user.pick('Rules');
  await user.type('Clearance', '1');
  await user.seesCost(2 + 4 * Math.SQRT2);

  await user.pasteMap('S#.\n#E.');
  await user.sees('The start reaches only the shaded region');
  await user.labelled('Cut corners').selectOption({ label: 'Always' });
  await user.seesCost(Math.SQRT2);
});

test('routes and terrains are recoloured, and a route, its profile and its points are deleted', async () => {
  const user = await start(textMap(40, 24));
  await user.planRoute([5, 12], [35, 12]);
  await user.seesCost(30);
  await user.expectRedraw(() => user.labelled('Colour of Route').fill('#00aa44'));
  await user.pick('ground');
  await user.expectRedraw(() => user.labelled('Terrain colour').fill('#ffeecc'));
  await user.expectRedraw(() => user.button('Hide Route').click());
  expect((await user.savedMap()).routes).toMatchObject([{ colour: '#00aa44', visible: false }]);

  await user.pick('Rules');
  await user.button('New profile').click();
  await user.saved();
  await user.type('Cost of ground in Profile', '2');
  await user.seesCost(60);
  await user.button('Delete the profile Profile').click();
  await user.seesCost(30);

  await user.pick('Routes');
  await deleteRow(user, 'Name of the point Goal', 'Delete the point Goal');
  await user.sees('to place the goal');
  await deleteRow(user, 'Name of Route', 'Delete Route');
  expect(await user.savedMap()).toMatchObject({ routes: [], places: [] });
});

test('each change of rules changes the route, and each route keeps its own profile', async () => {
  const user = await start(textMap(60, 36));
  await user.planRoute([5, 5], [35, 20]);
  await user.seesCost(octile(30, 15));
  await user.pick('Rules');
  await user.button('New profile').click();
  await user.saved();
  await user.type('Profile name', '电缆');
  await user.pick('16');
  await user.seesCost(Math.hypot(30, 15));
  await user.pick('4');
  await user.seesCost(45);
  await user.type('Turn cost', '7');
  await user.seesCost(52);
  await user.type('Cost of ground in 电缆', '2');
  await user.seesCost(97);

  await user.type('Cost of ground in 电缆', '0');
  await user.page.getByRole('alert').getByText('was not changed').waitFor();
  await user.button('Dismiss').click();
  expect(await user.labelled('Cost of ground in 电缆').inputValue()).toBe('2');

  await user.planRoute([5, 25], [15, 30]);
  await user.labelled('Active profile').selectOption({ label: 'Default' });
  await user.seesCost(octile(10, 5));
  await user.labelled('Name of Route').click();
  await user.seesCost(97);
  expect(await user.labelled('Length and cost by terrain').textContent()).toBe('ground45 m90Turns7');
});

test('GPX is not offered for a map with no place on Earth', async () => {
  const user = await start('S..\n..E');
  await user.button('Export').click();
  await user.pick('GeoJSON');
  expect(await user.labelled('GPX').count()).toBe(0);
});
