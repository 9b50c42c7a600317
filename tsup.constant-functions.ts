import type { Options } from 'tsup';
import ts from 'typescript';

/**
 * Makes constants of the functions that an ES module declares. V8 takes a declared one for a variable, and checks it again
 * at every call, even where it has inlined it. That costs the match-3 engine a tenth of its speed.
 */
export const constantFunctions: NonNullable<Options['plugins']>[number] = {
  name: 'constant-functions',
  renderChunk(code, { path }) {
    if (!path.endsWith('.js')) return undefined;
    const source = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
    const constants = source.statements
      .filter(ts.isFunctionDeclaration)
      .map((each) => `const ${each.name!.text} = ${each.getText(source)};`);
    const others = source.statements.filter((each) => !ts.isFunctionDeclaration(each));
    // They come first, as declarations are hoisted.
    const shebang = ts.getShebang(code) ?? '';
    const rest = others.map((each) => each.getFullText(source)).join('');
    return { code: [shebang, ...constants, rest.slice(shebang.length)].join('\n').trimStart() + '\n' };
  },
};
