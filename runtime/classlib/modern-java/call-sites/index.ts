import type { CallSiteGenerator } from '../../../jvm/linking/call-sites.ts';
import { generateConcatenation } from './concatenation.ts';
import { generateLambda } from './lambdas.ts';
import { generateRecordMethod } from './records.ts';
import { generateSwitch } from './switches.ts';

/** By the class of the bootstrap method. */
const GENERATORS = new Map<string, CallSiteGenerator>([
  ['java/lang/invoke/LambdaMetafactory', generateLambda],
  ['java/lang/invoke/StringConcatFactory', generateConcatenation],
  ['java/lang/runtime/ObjectMethods', generateRecordMethod],
  ['java/lang/runtime/SwitchBootstraps', generateSwitch],
]);

export const generateCallSite: CallSiteGenerator = (site) => GENERATORS.get(site.bootstrap.className)?.(site) ?? null;
