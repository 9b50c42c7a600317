import { releaseSignals } from '../interruption';
import { canPrintBlock, print, printJson } from './print';
import type { Progress } from './progress';
import { style } from './style';

/** Ends a batch: prints its result, if any game was finished, and marks it if Ctrl-C cut it short. */
export async function printResult<Result extends object>(
  progress: Progress,
  result: Result | undefined,
  asJson: boolean | undefined,
  toText: (result: Result) => string,
): Promise<void> {
  if (canPrintBlock) await releaseSignals();
  progress.finish();
  const { shortfall } = progress;
  if (!result) return;
  if (asJson) await printJson(shortfall ? { partial: true, ...result } : result);
  else {
    await print((shortfall ? `${style.yellow(`Partial result: stopped after ${shortfall}`)}\n` : '') + toText(result));
  }
}
