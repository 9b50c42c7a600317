export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // It stands on every styled element and in every selector.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
