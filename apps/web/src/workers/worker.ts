import { TASKS, type Answer, type Request } from './tasks';

async function answer({ name, input }: Request): Promise<Answer> {
  const { default: task } = await TASKS[name]();
  const start = performance.now();
  try {
    return { value: task(input as never), milliseconds: performance.now() - start };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

// A worker remembers that some code failed to load, so it reports that as its own error, and is replaced.
onmessage = ({ data }: MessageEvent<Request>) => answer(data).then((each) => postMessage(each), reportError);
