// A module of its own, so that machines without a GPU never load it.
export { WebGLRenderer } from 'pixi.js';
