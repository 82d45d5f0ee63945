#version 100
precision highp float;

varying vec2 uv;    // a box: pixels from its centre. A glyph: its place in the texture.
varying vec4 color;
varying vec4 shape; // a box: half size, radius, stroke. A triangle: the depth inside each edge.
varying vec3 kind;

uniform sampler2D Texture;

void main() {
    vec2 corner = abs(uv) - shape.xy + shape.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - shape.z;
    if (shape.w > 0.0) outside = max(outside, -outside - shape.w);
    if (kind.x > 0.001) outside = max(outside, uv.x * kind.y - abs(uv.y) * kind.z);
    if (kind.x < -0.5) outside = -min(shape.x, min(shape.y, shape.z));

    float cover = clamp(0.5 - outside, 0.0, 1.0);
    if (shape.w < 0.0) {
        float depth = clamp(outside / shape.w, 0.0, 1.0);
        cover = depth * depth;
    }
    float letter = texture2D(Texture, uv).a;
    if (kind.x < -1.5) cover = letter;
    gl_FragColor = vec4(color.rgb, color.a * cover);
}
