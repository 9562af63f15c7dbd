// Files that the build embeds.

declare module "*.scm?raw" {
  const text: string;
  export default text;
}

declare module "*.wasm?binary" {
  export default function read(): Promise<Uint8Array>;
}

declare module "*.py?raw" {
  const text: string;
  export default text;
}
