exec node war.mjs
