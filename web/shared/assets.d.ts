declare module "*.css";

declare module "*.svg" {
  /** The file's address, relative to the script. */
  const file: string;
  export default file;
}
