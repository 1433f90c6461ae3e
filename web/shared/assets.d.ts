declare module "*.css";

declare module "*.svg" {
  /** The file's address, relative to the script. */
  const file: string;
  export default file;
}

declare module "*.md" {
  const text: string;
  export default text;
}
