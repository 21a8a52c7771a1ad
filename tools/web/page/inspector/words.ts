import { catalogue } from '../language.ts';
import { ENGLISH } from './words-en.ts';
import { CHINESE } from './words-zh.ts';

export const words = catalogue(ENGLISH, { 'zh-CN': CHINESE });
