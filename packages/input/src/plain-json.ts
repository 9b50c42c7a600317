/** Text or a comment that is never closed ends the search too, which would otherwise take quadratic time. */
const QUOTED_OR_COMMENT = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|($(?![^])))|^[ \t]*#.*/gm;
const QUOTED_OR_LAST_COMMA = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|,(?=\s*[\]}])/g;

/** Without what people add to JSON: comments and trailing commas. Blanks take their place, so that a mistake's position stays true. */
export const plainJson = (text: string): string =>
  text
    .replace(/^\uFEFF/, '')
    .replace(QUOTED_OR_COMMENT, (found, quoted?: string, unclosed?: string) =>
      (quoted ?? unclosed) === undefined ? found.replace(/./g, ' ') : found,
    )
    .replace(QUOTED_OR_LAST_COMMA, (_, quoted?: string) => quoted ?? ' ');
