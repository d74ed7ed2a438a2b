import { logFailure, type SharedBrowser, type SharedTab, type Tab } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import type { DeclaredTool, ToolResponse } from '../protocol.ts';

export interface Invocation {
  response: Promise<ToolResponse>;
  cancel(): void;
}

const followed = new WeakMap<SharedTab, Promise<DeclaredTools>>();
const browsers = new WeakSet<SharedBrowser>();

/** The tools that a tab's documents declare (WebMCP). */
export class DeclaredTools {
  all: DeclaredTool[] = [];

  /** Chromium reports existing tools only for the top document, so each tab is followed before its frames load. */
  static followTabs(browser: SharedBrowser): void {
    if (!browsers.has(browser)) browser.onTab((tab) => void DeclaredTools.of(tab).catch(logFailure));
    browsers.add(browser);
  }

  static of(tab: SharedTab): Promise<DeclaredTools> {
    const tools = followed.get(tab) ?? tab.cdp().then((cdp) => new DeclaredTools(tab, cdp).start());
    followed.set(tab, tools);
    return tools;
  }

  private constructor(
    tab: SharedTab,
    private readonly cdp: CDPSession,
  ) {
    const drop = (test: (tool: DeclaredTool) => boolean): void =>
      void (this.all = this.all.filter((tool) => !test(tool)));
    const dropEach = (tools: { frameId: string; name: string }[]): void =>
      drop((tool) => tools.some(({ frameId, name }) => tool.frameId === frameId && tool.name === name));
    cdp.on('WebMCP.toolsAdded', ({ tools }) => {
      dropEach(tools);
      this.all.push(...tools);
    });
    cdp.on('WebMCP.toolsRemoved', ({ tools }) => dropEach(tools));
    // Chromium reports no removal for the tools of a document that has gone.
    cdp.on('Page.frameNavigated', ({ frame }) =>
      drop(({ frameId }) => frame.id === frameId || frame.id === tab.targetId),
    );
    cdp.on('Page.frameDetached', (frame) => drop(({ frameId }) => frame.frameId === frameId));
  }

  private async start(): Promise<this> {
    await this.cdp.send('WebMCP.enable');
    return this;
  }

  async invoke({ frameId, toolId, name }: DeclaredTool, input: Record<string, unknown>): Promise<Invocation> {
    const { cdp } = this;
    // Listening starts first, as the response may be handled before the reply that names its invocation.
    const responses = new Map<string, ToolResponse>();
    let heard = (): void => undefined;
    const listener = (event: ToolResponse): void => {
      responses.set(event.invocationId, event);
      heard();
    };
    const stop = (): void => void cdp.off('WebMCP.toolResponded', listener);
    cdp.on('WebMCP.toolResponded', listener);
    const tool = toolId === undefined ? { toolName: name } : { toolId };
    const { invocationId } = await cdp
      .send('WebMCP.invokeTool', { frameId, ...tool, input: input as Record<string, string> })
      .catch((error: unknown) => (stop(), Promise.reject(error as Error)));
    const response = new Promise<ToolResponse>((resolve) => {
      heard = () => {
        const own = responses.get(invocationId);
        if (own) resolve(own);
      };
      heard();
    });
    return {
      response: response.finally(stop),
      cancel: () => void cdp.send('WebMCP.cancelInvocation', { invocationId }).catch(logFailure).finally(stop),
    };
  }
}

/** Whether the profile's preset lets pages declare tools. */
export const hasPageTools = ({ call, browser }: Tab): boolean =>
  call.settings.presets[browser.preset]?.pageTools === true;
