// Comlink ships this adapter's types under a name that TypeScript does not pair with the module.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export { default } from 'comlink/dist/esm/node-adapter.js';
}
