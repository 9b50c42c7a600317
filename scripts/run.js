// Usage: node scripts/run.js TOOL [ARGUMENT...]
import { install, run } from './workspace.js';

install();
run(process.argv.slice(2));
