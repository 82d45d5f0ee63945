#version 100
precision highp float;

attribute vec3 position; // x and y in physical pixels; z is the quad's kind
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

uniform vec2 Size;

varying vec2 uv;
varying vec4 color;
varying vec4 shape;
varying vec3 kind; // the kind, then the sine and cosine of a wedge

void main() {
    gl_Position = vec4(2.0 * position.x / Size.x - 1.0, 1.0 - 2.0 * position.y / Size.y, 0.0, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
    shape = normal;
    kind = vec3(position.z, sin(position.z), cos(position.z));
}
