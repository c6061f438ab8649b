import { describe, expect, test } from 'vitest';
import { outcome } from '../../support/api.ts';
import { useBrowser } from '../../support/browser.ts';
import { QUIET } from '../../support/games.ts';
import { startPushService } from '../../support/push.ts';

describe('in a browser', () => {
  const stage = useBrowser({ isWhole: true });

  test('the page can be installed, and a push for a turn shows until its player signs out', async () => {
    const service = await startPushService();
    const game = await stage.api.started();
    const device = service.subscribe((await game.blue.read('/v1/me/push')).publicKey);
    // A browser can subscribe only at its maker's push service, so this one is handed a subscription at ours.
    const prepare = (context) =>
      context.addInitScript((json) => {
        let subscription = null;
        PushManager.prototype.getSubscription = async () => subscription;
        PushManager.prototype.subscribe = async () => {
          subscription = { ...json, toJSON: () => json, unsubscribe: async () => {} };
          return subscription;
        };
      }, device.subscription);
    const page = await stage.visit('/', game.blue, {
      prepare,
      serviceWorkers: 'allow',
      permissions: ['notifications'],
    });
    const devTools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) =>
      devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [found] }) => found && resolve(found)),
    );
    await devTools.send('ServiceWorker.enable');
    await page.press('Notify me on this device');
    await page.misses('Notify me on this device');
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await game.play(QUIET[0]);
    await stage.api.settle();
    const { registrationId } = await registered;
    // Chromium can lose a notification if its list is read while it is being shown, so the reading waits for that.
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(() => {
      const show = self.registration.showNotification.bind(self.registration);
      self.hasShown = new Promise((resolve) => {
        self.registration.showNotification = (...notification) => show(...notification).then(resolve);
      });
    });
    await devTools.send('ServiceWorker.deliverPushMessage', {
      origin: stage.api.url,
      registrationId,
      data: JSON.stringify(device.messages[0]),
    });
    await worker.evaluate(() => self.hasShown);
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
      );
    await expect.poll(shown, { timeout: 10_000 }).toEqual([expect.stringContaining('It is your move')]);

    await page.press('Settings');
    await page.confirm('Sign out');
    await expect.poll(shown, { timeout: 10_000 }).toEqual([]);
    await expect.poll(() => outcome(game.blue.get('/v1/me'))).toBe('401 invalid_token');
    service.stop();
  });
});
