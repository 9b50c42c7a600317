#!/usr/bin/env node
import { leaveIfStalled } from './interruption';
import { run } from './program';

await run(process.argv.slice(2));
leaveIfStalled();
