import { defineMessages } from '../language.ts';
import { ENGLISH } from './messages-en.ts';
import { CHINESE } from './messages-zh.ts';

export const messages = defineMessages(ENGLISH, { 'zh-CN': CHINESE });
