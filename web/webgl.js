// These replace the bindings of miniquad's gl.js that need an extension, so that any WebGL 1 will do, and one that is slow.
// miniquad binds one vertex array for good, as WebGL does by itself, and macroquad draws one instance of each mesh.
export const PLAIN_WEBGL = {
  init_webgl() {},
  glGenVertexArrays() {},
  glBindVertexArray() {},
  glVertexAttribDivisor() {},
  glDrawElementsInstanced: (mode, count, type, offset) => window.gl.drawElements(mode, count, type, offset),
  // Asking whether a shader has compiled waits for the driver. One that has not fails to link, which miniquad also asks.
  glGetShaderiv: (_shader, _name, answer) => void (new Int32Array(wasm_memory.buffer, answer, 1)[0] = 1),
};
