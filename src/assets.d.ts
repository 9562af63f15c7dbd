// Files that the build embeds.

declare module "*.scm?raw" {
  const text: string;
  export default text;
}

declare module "*.wasm?binary" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.py?raw" {
  const text: string;
  export default text;
}
