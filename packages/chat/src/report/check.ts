import { ChatError, codeOf, reasonOf } from '../format/error.ts';
import { excerpt, formatTable } from '../format/text.ts';
import type { Survey } from '../page/look.ts';
import { findChat } from '../state/projects.ts';
import type { Chat, State } from '../state/schema.ts';
import type { Context } from './context.ts';
import { spareTab, threadTab } from './find-tab.ts';
import type { Report } from './host.ts';
import type { SiteTab } from './site-tab.ts';

const ROLES = ['input', 'send', 'reply', 'prompt', 'busy'] as const;

type Finding = Partial<Survey> & { role: string; selector: string; problem?: string };

/** What each selector matches now: in the current chat's tab, or on the start page of a site that is named. */
export async function check(context: Context, siteName?: string): Promise<Report> {
  const chat = siteName === undefined ? chatInUse(await context.store.read(), context) : undefined;
  const tab = await (chat ? threadTab(context, chat, { checking: true }) : spareTab(context, context.site(siteName)));
  const findings: Finding[] = [];
  for (const role of ROLES) {
    const selector = tab.site[role];
    if (selector !== undefined) findings.push({ role, selector, ...(await examine(tab, role, selector)) });
  }
  const rows = findings.map(({ role, selector, matches = 0, visible = 0, last = '' }) => {
    const count = `${matches} ${matches === 1 ? 'match' : 'matches'}${visible < matches ? `, ${visible} visible` : ''}`;
    return [role, selector, count, excerpt(last)];
  });
  const url = await tab.url();
  const report = { text: `${url}\n${formatTable(rows)}`, data: { selectors: findings, url } };
  const problems = findings.flatMap(({ role, problem }) => (problem ? [`${role}: ${problem}`] : []));
  if (problems.length === 0) return report;
  if (!context.host.options().json) context.host.print(report);
  throw Object.assign(new ChatError('failed', problems.join('\n')), { data: report.data });
}

function chatInUse(state: State, { selection }: Context): Chat | undefined {
  const project = state.PROJECTS.find(({ ID }) => ID === state['CURRENT-PROJECT']);
  return (selection.chat ?? selection.project ?? project?.['CURRENT-CHAT']) ? findChat(state, selection) : undefined;
}

async function examine(tab: SiteTab, role: string, selector: string): Promise<Partial<Finding>> {
  try {
    const survey = await tab.survey(selector);
    // Only `input` must match: an empty thread has no messages, and many sites show `send` only once there is text.
    if (role === 'input' && survey.visible === 0)
      return {
        ...survey,
        problem: 'nothing visible matches. Log in if the site asks for it, or correct the selector.',
      };
    if ((role === 'input' || role === 'send') && survey.visible > 1)
      return { ...survey, problem: 'several visible elements match. Narrow the selector to one.' };
    return survey;
  } catch (error) {
    if (codeOf(error) === 'unreachable') throw error;
    return { problem: reasonOf(error) };
  }
}
