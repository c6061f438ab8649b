import { type Chat, type ChatEvent, evolveChat } from '../../../shared/chat/chat.ts';
import { jsonLog } from '../platform/logs/json-log.ts';

export const CHAT_LOG = jsonLog<Chat, ChatEvent>('chat', 1, evolveChat);
