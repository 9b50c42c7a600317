#!/usr/bin/env node
import { exitCodeFor } from './failure';
import { createProgram } from './program';

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
