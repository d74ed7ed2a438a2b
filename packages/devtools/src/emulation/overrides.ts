import { FrameSessions, ignoreBecause, type SharedTab } from '@szkrabok/driver';
import { type PermissionSetting, setPermission, withdrawPermissions } from '@szkrabok/prompts';
import type { CDPSession } from 'playwright-core';
import { type Conditions, mediaOf, type Metrics, metricsOf } from './conditions.ts';
import { NETWORKS, ONLINE } from './networks.ts';
import { seenDevice } from './seen-device.ts';
import { ServiceWorkerLink } from './service-workers.ts';
import { TabAgent } from './user-agent.ts';

/** Whether a condition has to be sent: it is on, or it was and has to be undone. */
type Concerns = (...keys: (keyof Conditions)[]) => boolean;

const TOUCH_POINTS = 5;

/** Sends a tab's conditions to Chromium. It leaves other settings alone, since a spec or a prompt's answer may have set them. */
export class Overrides {
  private readonly agent: TabAgent;
  private sent: Conditions = {};
  private permissions: PermissionSetting[] = [];
  private frames: FrameSessions | undefined;
  private workers: ServiceWorkerLink | undefined;

  constructor(
    private readonly tab: SharedTab,
    private readonly base: Metrics | undefined,
  ) {
    this.agent = new TabAgent(tab);
  }

  async send(wanted: Conditions): Promise<void> {
    const { tab, sent } = this;
    const concerns: Concerns = (...keys) => keys.some((key) => (wanted[key] ?? sent[key]) !== undefined);
    this.sent = wanted;
    // What reaches beyond the tab comes first, as it has to be undone for a tab that has closed too.
    await Promise.all([this.sendPermissions(wanted), this.sendToWorkers(wanted)]);
    if (tab.page.isClosed()) return;
    const cdp = await tab.cdp();
    await Promise.all([
      concerns('device', 'size') &&
        this.sendScreen(cdp, wanted, wanted.device === sent.device && wanted.size === sent.size),
      // Through Playwright, which applies these to a new frame before it runs.
      concerns('colorScheme', 'reducedMotion', 'media') && tab.page.emulateMedia(mediaOf(wanted)),
      this.sendToProcess(cdp, wanted, concerns),
      this.sendToFrames(wanted, concerns),
      this.agent.set(wanted.device?.agent),
    ]);
  }

  private async sendPermissions({ permissions = [] }: Conditions): Promise<void> {
    const { tab, permissions: before } = this;
    this.permissions = permissions;
    await withdrawPermissions(
      tab.browser,
      before.filter((each) => !permissions.includes(each)),
    );
    for (const each of permissions) if (!before.includes(each)) await setPermission(tab, each);
  }

  private async sendToWorkers({ network }: Conditions): Promise<void> {
    const { workers } = this;
    if (!network) {
      this.workers = undefined;
      return workers?.close();
    }
    this.workers ??= await ServiceWorkerLink.open(this.tab, NETWORKS[network]);
    await this.workers.set(NETWORKS[network]);
  }

  /** Not through Playwright, which would resize the window and cannot take its viewport back. */
  private async sendScreen(cdp: CDPSession, wanted: Conditions, isRepeat: boolean): Promise<void> {
    const metrics = metricsOf(wanted, this.base);
    if (!metrics) return void (await cdp.send('Emulation.clearDeviceMetricsOverride'));
    if (isRepeat) {
      const seen = await seenDevice(this.tab).catch(ignoreBecause('the next call looks again'));
      if (!seen || seen.screenWidth === metrics.screenWidth) return;
      // Another session's screenshot has reset the metrics. Chromium ignores a repeat of the same override, so clear it first.
      await cdp.send('Emulation.clearDeviceMetricsOverride');
    }
    const isTurned = metrics.mobile && metrics.width > metrics.height;
    const screenOrientation = isTurned
      ? ({ type: 'landscapePrimary', angle: 90 } as const)
      : ({ type: 'portraitPrimary', angle: 0 } as const);
    await cdp.send('Emulation.setDeviceMetricsOverride', { ...metrics, ...(metrics.mobile && { screenOrientation }) });
  }

  /** What each of the tab's processes has to be told for itself. */
  private sendToProcess(cdp: CDPSession, wanted: Conditions, concerns: Concerns): Promise<unknown> {
    const { device, network, cpu = 1, location } = wanted;
    const enabled = device?.touch ?? this.base?.mobile ?? false;
    return Promise.all([
      concerns('device') &&
        cdp.send('Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: device ? TOUCH_POINTS : 1 }),
      concerns('network') && cdp.send('Network.emulateNetworkConditions', network ? NETWORKS[network] : ONLINE),
      concerns('cpu') && cdp.send('Emulation.setCPUThrottlingRate', { rate: cpu }),
      concerns('location') &&
        (location
          ? cdp.send('Emulation.setGeolocationOverride', location)
          : cdp.send('Emulation.clearGeolocationOverride')),
    ]);
  }

  private async sendToFrames(wanted: Conditions, concerns: Concerns): Promise<void> {
    if (!concerns('device', 'network', 'cpu', 'location')) return;
    const known = [...(this.frames?.sessions.values() ?? [])];
    this.frames ??= new FrameSessions(this.tab.page, (cdp) => {
      const { sent } = this;
      const isOn: Concerns = (...keys) => keys.some((key) => sent[key] !== undefined);
      return Promise.all([cdp.send('Network.enable', { maxTotalBufferSize: 1 }), this.sendToProcess(cdp, sent, isOn)]);
    });
    // A frame may go at any moment.
    await Promise.allSettled([this.frames.ready, ...known.map((cdp) => this.sendToProcess(cdp, wanted, concerns))]);
    if (Object.keys(wanted).length > 0) return;
    this.frames?.stop();
    this.frames = undefined;
  }
}
