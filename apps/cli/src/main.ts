#!/usr/bin/env node
import { reportFailure } from './failure';
import { leaveIfStalled } from './interruption';
import { createProgram } from './program';

await createProgram().parseAsync().catch(reportFailure);
leaveIfStalled();
