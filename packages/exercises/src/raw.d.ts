/** A file's text. Each host's bundler provides this. */
declare module "*?raw" {
  const text: string;
  export default text;
}
