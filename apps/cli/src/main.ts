#!/usr/bin/env node
import { exitIfStalled } from './interruption';
import { run } from './program';

await run(process.argv.slice(2));
exitIfStalled();
