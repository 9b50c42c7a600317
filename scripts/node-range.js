// Ends a script on a Node that the workspace does not run on, before anything is installed.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

// Each choice is `^20.19` or `>=24`. The semver package is not installed yet.
const choices = engines.node.split(' || ').map((choice) => {
  const version = choice.replace(/^\D+/, '');
  const [firstMajor, firstMinor = 0] = version.split('.').map(Number);
  return choice.startsWith('^')
    ? { fits: major === firstMajor && minor >= firstMinor, words: `${firstMajor} (from ${version})` }
    : { fits: major >= firstMajor, words: `or ${version} or later` };
});

if (!choices.some(({ fits }) => fits)) {
  const range = choices.map(({ words }) => words).join(', ');
  console.error(`This is Node ${process.versions.node}, but Campus Games needs Node ${range}.`);
  console.error('Install one of those, and run the command again.');
  process.exit(1);
}
