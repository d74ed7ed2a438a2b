import type { Command } from 'commander';
import type { Shell } from '../shell.ts';
import { addAnnotate } from './annotate.ts';
import { addAsk } from './ask.ts';
import { addChat } from './chat.ts';
import { addClose } from './close.ts';
import { addConfig } from './config.ts';
import { addDoctor } from './doctor.ts';
import { addEndpoint } from './endpoint.ts';
import { addEvalCljs } from './eval-cljs.ts';
import { addInit } from './init.ts';
import { addJob } from './job.ts';
import { addJournal } from './journal.ts';
import { addMcp } from './mcp.ts';
import { addNrepl } from './nrepl.ts';
import { addOpen } from './open.ts';
import { addRecord } from './record.ts';
import { addInjectWatch, addRepl } from './repl.ts';
import { addScript } from './script.ts';
import { addSession } from './session.ts';
import { addSkill } from './skill.ts';
import { addStatus } from './status.ts';
import { addTrust } from './trust.ts';
import { addView } from './view.ts';

/** The commands that stay running or need no page. Every other one is derived from an operation. */
export const handWritten: ((program: Command, shell: Shell) => void)[] = [
  addOpen,
  addStatus,
  addEndpoint,
  addClose,
  addChat,
  addSession,
  addInit,
  addTrust,
  addJournal,
  addMcp,
  addConfig,
  addDoctor,
  addSkill,
  addRepl,
  addInjectWatch,
  addView,
  addAsk,
  addRecord,
  addAnnotate,
  addNrepl,
  addEvalCljs,
  addScript,
  addJob,
  // One to a line, in the order of the help.
];
