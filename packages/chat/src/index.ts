export { addChatCommands } from './commands/chat.ts';
