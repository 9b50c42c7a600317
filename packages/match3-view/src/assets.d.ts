// The build turns a picture into a data URL, and a style sheet into its text.
declare module '*.svg' {
  const url: string;
  export default url;
}
declare module '*.css?inline' {
  const text: string;
  export default text;
}
